import { type LineLimits, Lines } from '@krapao/load';
import type { Refusal } from '@krapao/protocol';
import { mediaErrors } from '../../contract/errors';
import type { Uploader } from '../uploader';

export interface UploadBounds {
  /** For each uploader. One that waits has not been read, so it takes no disk. */
  pictures: LineLimits;
  documents: LineLimits;
  /** What may lie in the temporary folder at once. */
  uploaderBytes: number;
  replicaBytes: number;
  idleMs: number;
}

const UPLOAD_BOUNDS: UploadBounds = {
  // A script may send an album at once.
  pictures: { atOnce: 3, mostWaiting: 150, slowAfterMs: 30_000 },
  documents: { atOnce: 2, mostWaiting: 4, slowAfterMs: 10_000 },
  uploaderBytes: 250 * 2 ** 20,
  replicaBytes: 1000 * 2 ** 20,
  idleMs: 30_000,
};

const tooMany = (): Refusal => mediaErrors.refusal('too_many_uploads', { retryAfterSeconds: 5 });

async function* untilIdle(source: AsyncIterable<Buffer>, idleMs: number): AsyncIterable<Buffer> {
  const chunks = source[Symbol.asyncIterator]();
  let timer: NodeJS.Timeout | undefined;
  try {
    for (;;) {
      const next = await new Promise<IteratorResult<Buffer>>((resolve, reject) => {
        timer = setTimeout(() => reject(mediaErrors.refusal('upload_stalled')), idleMs);
        chunks.next().then(resolve, reject);
      });
      clearTimeout(timer);
      if (next.done) return;
      yield next.value;
    }
  } finally {
    clearTimeout(timer);
    // Not awaited, since a stalled source would never answer.
    chunks.return?.().catch(() => undefined);
  }
}

/** Gives `work` the source in its turn, counted against the budgets until `work` ends. */
export type InFlight = <T>(
  uploader: Pick<Uploader, 'subject' | 'purpose'>,
  source: AsyncIterable<Buffer>,
  work: (source: AsyncIterable<Buffer>) => Promise<T>,
) => Promise<T>;

/** Bytes count as they arrive, so that a length which was only claimed shuts nobody out. */
export function createInFlight(bounds = UPLOAD_BOUNDS): InFlight {
  const pictures = new Lines(bounds.pictures);
  const documents = new Lines(bounds.documents);
  const bytesOf = new Map<string, number>();
  let total = 0;

  function count(key: string, bytes: number): number {
    const own = (bytesOf.get(key) ?? 0) + bytes;
    total += bytes;
    if (own > 0) bytesOf.set(key, own);
    else bytesOf.delete(key);
    return own;
  }

  return async ({ subject, purpose }, source, work) => {
    // A slip waits neither for its sender's gallery, nor for others' videos to make room.
    const isUrgent = 'urgent' in purpose;
    const key = `${subject} ${isUrgent}`;
    const mostInAll = bounds.replicaBytes * (isUrgent ? 1.2 : 1);
    let bytes = 0;
    let hasBegun = false;

    async function* counted(): AsyncIterable<Buffer> {
      for await (const chunk of untilIdle(source, bounds.idleMs)) {
        bytes += chunk.length;
        if (count(key, chunk.length) > bounds.uploaderBytes || total > mostInAll) throw tooMany();
        yield chunk;
      }
    }

    try {
      return await ('kind' in purpose ? documents : pictures).run(key, () => {
        hasBegun = true;
        return work(counted());
      });
    } catch (error) {
      throw hasBegun ? error : tooMany();
    } finally {
      count(key, -bytes);
    }
  };
}
