import { Suspense, type ComponentType } from 'react';
import { lazyScreen } from './lazy-screen';

/** Like `lazyScreen`, for a sheet or a form within a screen, which stays in view meanwhile. */
export function lazyPart<Module, Name extends keyof Module & string>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const loadPart = load as () => Promise<Record<Name, ComponentType<object>>>;
  return lazyScreen(loadPart, name, (part) => <Suspense>{part}</Suspense>) as Module[Name];
}
