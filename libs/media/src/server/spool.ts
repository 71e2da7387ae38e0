import { createCipheriv, createDecipheriv, randomBytes, randomUUID } from 'node:crypto';
import { open, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOUR_MS } from '@krapao/thai';
import { storageUnavailable } from './store/unavailable';

const PREFIX = 'krapao-upload-';

export type Source = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Each refuses by throwing. */
interface Checks<Format> {
  size(bytes: number): void;
  headBytes: number;
  head(head: Buffer): Format;
}

/** A file on disk, or its content where the disk must not have it in the clear. */
export interface Spooled {
  path: string;
  open(): Promise<string | Buffer>;
}

/**
 * Streams to a file that lasts as long as `work`, and refuses as soon as there is cause to. A
 * `secret` one is encrypted under a key that only this call holds.
 */
export async function withSpooled<Format, T>(
  source: Source,
  checks: Checks<Format> & { secret?: boolean },
  work: (spooled: Spooled, format: Format) => Promise<T>,
): Promise<T> {
  const path = join(tmpdir(), PREFIX + randomUUID());
  const cipherArgs = ['aes-256-ctr', randomBytes(32), randomBytes(16)] as const;
  const cipher = checks.secret ? createCipheriv(...cipherArgs) : undefined;
  const read = async (): Promise<string | Buffer> =>
    cipher ? createDecipheriv(...cipherArgs).update(await readFile(path)) : path;

  const file = await open(path, 'wx', 0o600).catch(storageUnavailable);
  try {
    let head = Buffer.alloc(0);
    let bytes = 0;
    for await (const chunk of source) {
      bytes += chunk.length;
      checks.size(bytes);
      if (head.length < checks.headBytes) {
        head = Buffer.concat([head, chunk.subarray(0, checks.headBytes)]);
        if (head.length >= checks.headBytes) checks.head(head);
      }
      await file.appendFile(cipher?.update(chunk) ?? chunk).catch(storageUnavailable);
    }
    return await work({ path, open: read }, checks.head(head));
  } finally {
    await file.close();
    await rm(path, { force: true });
  }
}

/** What a killed process left behind. A younger file may be another process's. */
export async function clearStaleSpools(): Promise<void> {
  for (const name of await readdir(tmpdir())) {
    if (!name.startsWith(PREFIX)) continue;
    const path = join(tmpdir(), name);
    await stat(path)
      .then(({ mtimeMs }) => (mtimeMs < Date.now() - HOUR_MS ? rm(path) : undefined))
      // It has just gone, or belongs to another user.
      .catch(() => undefined);
  }
}
