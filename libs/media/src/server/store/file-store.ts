import type { Readable } from 'node:stream';

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface FileStore {
  put(name: string, content: Buffer | Blob): Promise<void>;
  get(name: string, range?: ByteRange): Promise<Readable>;
  /** Succeeds also when there is no such file. */
  remove(name: string): Promise<void>;
}
