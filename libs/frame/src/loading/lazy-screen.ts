import { whileInFlight } from '@krapao/api-client';
import { type ComponentType, createElement, lazy, type ReactNode, useState } from 'react';
import type { Needs } from '../web-domain';

const CHUNK_TIMEOUT_MS = 120_000;

export class ChunkLoadError extends Error {
  override readonly name = 'ChunkLoadError';

  constructor(
    readonly type: 'timeout' | 'error',
    /** Set when it was a style sheet that failed. */
    readonly code?: 'CSS_CHUNK_LOAD_FAILED',
    cause?: unknown,
  ) {
    super(`Loading a chunk failed (${code ?? type}).`, { cause });
  }
}

export function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  return new Promise<Module>((resolve, reject) => {
    const timer = setTimeout(() => reject(new ChunkLoadError('timeout')), CHUNK_TIMEOUT_MS);
    load()
      .finally(() => clearTimeout(timer))
      .then(resolve, (cause: unknown) => {
        // Vite's loader says which kind only in its message.
        const isCss = String(cause).includes('Unable to preload CSS');
        reject(new ChunkLoadError('error', isCss ? 'CSS_CHUNK_LOAD_FAILED' : undefined, cause));
      });
  });
}

const loaders = new WeakMap<object, () => Promise<Needs>>();

/** Fetches a `lazyScreen` before it is shown. Any other component is there already. */
export async function loadAhead(component: object): Promise<Needs> {
  return loaders.get(component)?.() ?? component;
}

/** A component that is fetched when first shown: the export `name` of the module that `load` gives. */
export function lazyScreen<Name extends string, Props extends object = object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
  around: (part: ReactNode) => ReactNode = (part) => part,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  const fetchIt = async (): Promise<ComponentType<Props>> =>
    (loaded ??= (await loadChunk(load))[name]);
  const late = lazy<ComponentType<Props>>(async () => {
    // React calls this while rendering, when the overlay's count must not change.
    await Promise.resolve();
    return { default: await whileInFlight(fetchIt) };
  });
  function Lazy(props: Props): ReactNode {
    // `lazy` suspends even on code that has come, and React then holds the screen back for 300 ms.
    const [shown] = useState<ComponentType<Props>>(() => loaded ?? late);
    return around(createElement(shown, props));
  }
  loaders.set(Lazy, fetchIt as () => Promise<Needs>);
  return Lazy;
}
