import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

const require = createRequire(import.meta.url);

const TIMEOUT_MS = 60_000;

// Given as text, because the server is bundled into one file.
const WORKER = `
  const { parentPort, workerData: { decoder, path, maxPixels } } = require('node:worker_threads');
  const buffer = require('node:fs').readFileSync(path);
  require(decoder).all({ buffer }).then(async ([{ width, height, decode }]) => {
    const pixels = width * height > maxPixels ? undefined : (await decode()).data;
    parentPort.postMessage({ width, height, pixels }, pixels ? [pixels.buffer] : []);
  });
`;

interface Decoded {
  width: number;
  height: number;
  /** Upright RGBA. Missing when there would be more than `maxPixels`. */
  pixels?: Uint8ClampedArray;
}

/** sharp ships without HEVC. Each picture gets its own thread, whose end frees its memory. */
export async function decodeHeic(path: string, maxPixels: number): Promise<Decoded> {
  const decoder = require.resolve('heic-decode');
  const worker = new Worker(WORKER, {
    eval: true,
    execArgv: [],
    workerData: { decoder, path, maxPixels },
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
