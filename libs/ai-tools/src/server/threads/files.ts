import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { documentOf, filesOf, isDocument, pictureOf, type StoredFile } from '@krapao/media/server';
import type { ShownFile } from '../../contract';
import type { Job, Thread } from '../schema';

export function showFile(keys: Keys, file: StoredFile, now: Date, name = ''): ShownFile {
  const { id, purpose } = file;
  return isDocument(file)
    ? { id, name, purpose, document: documentOf(keys, file, now) }
    : { id, name, purpose, picture: pictureOf(keys, file, now) };
}

/** What a job reads: its own files, or else its thread's. */
export const inputsOf = (
  db: Queryable,
  { files }: Pick<Job, 'files'>,
  thread: Thread,
): Promise<StoredFile[]> =>
  filesOf(
    db,
    (files ?? thread.files).map(({ id }) => id),
  );
