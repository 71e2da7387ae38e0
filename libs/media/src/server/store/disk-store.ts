import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from './file-store';

export function diskStore(directory: string): FileStore {
  return {
    async put(name, content) {
      const path = join(directory, name);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(path, content, { mode: 0o600, flush: true });
    },
    get: async (name) => (await open(join(directory, name))).createReadStream(),
    remove: (name) => rm(join(directory, name), { force: true }),
  };
}
