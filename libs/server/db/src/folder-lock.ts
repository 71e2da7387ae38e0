import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';

export class FolderInUseError extends Error {
  constructor(directory: string) {
    super(
      `The data folder ${directory} is in use by another krapao process. ` +
        'Stop that one first, or set DATA_DIR to another folder.',
    );
  }
}

/** Returns the release. The operating system holds the lock, so `kill -9` leaves none behind. */
export function lockFolder(directory: string): () => void {
  mkdirSync(directory, { recursive: true });
  const file = openSync(join(directory, 'lock'), 'a+');
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new FolderInUseError(directory);
}
