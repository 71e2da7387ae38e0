import { Suspense, type ComponentType } from 'react';
import { lazyScreen } from './lazy-screen';

/** Like `lazyScreen`, for a sheet or a form within a screen, which stays in view meanwhile. */
export function lazyPart<Module, Name extends keyof Module & string>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const Part = lazyScreen(load as () => Promise<Record<Name, ComponentType<object>>>, name);
  const InSuspense: ComponentType<object> = (props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
  return InSuspense as Module[Name];
}
