import type { Readable } from 'node:stream';

export interface FileStore {
  put(name: string, content: Buffer): Promise<void>;
  get(name: string): Promise<Readable>;
  /** Succeeds also when there is no such file. */
  remove(name: string): Promise<void>;
}
