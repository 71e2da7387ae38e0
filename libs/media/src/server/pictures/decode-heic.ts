import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Colours } from './colour-profile';
// As text, because the server is bundled into one file.
import WORKER from './heic-worker.cjs?raw';

const require = createRequire(import.meta.url);

const TIMEOUT_MS = 120_000;

interface Limits {
  /** The picture is reduced as it is decoded, to less than twice this. */
  side: number;
  maxPixels: number;
  maxTilePixels: number;
}

/** Upright RGBA, or the limit that it would pass. */
type Decoded =
  ({ width: number; height: number; pixels: Uint8ClampedArray } & Colours) | { maxPixels: number };

/** sharp ships without HEVC. Each picture gets its own thread, whose end frees its memory. */
export async function decodeHeic(file: string | Buffer, limits: Limits): Promise<Decoded> {
  const decoder = require.resolve('libheif-js/wasm-bundle');
  const worker = new Worker(WORKER, {
    eval: true,
    execArgv: [],
    workerData: { decoder, file, ...limits },
    // libheif prints its complaints, which would break up our JSON log.
    stdout: true,
    stderr: true,
  });
  try {
    const [decoded] = await once(worker, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return decoded as Decoded;
  } finally {
    await worker.terminate();
  }
}
