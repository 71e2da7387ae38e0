import { whileInFlight } from '@krapao/api-client';
import { lazy, type ComponentType } from 'react';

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

/** A component that is fetched when first shown: the export `name` of the module that `load` gives. */
export function lazyScreen<Name extends string, Props extends object = object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => {
    // React calls this while rendering, when the overlay's count must not change.
    await Promise.resolve();
    return { default: (await whileInFlight(() => loadChunk(load)))[name] };
  });
}
