import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import type { FileStore } from './file-store';
import { storageUnavailable } from './unavailable';

export function diskStore(directory: string): FileStore {
  return {
    async put(name, content) {
      const path = join(directory, name);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 }).catch(storageUnavailable);
      await writeFile(
        path,
        Buffer.isBuffer(content) ? content : Readable.fromWeb(content.stream() as ReadableStream),
        { mode: 0o600, flush: true },
      ).catch(storageUnavailable);
    },
    get: async (name, range) => (await open(join(directory, name))).createReadStream(range),
    remove: (name) => rm(join(directory, name), { force: true }),
  };
}
