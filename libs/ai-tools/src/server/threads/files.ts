import type { Keys } from '@krapao/keys';
import { documentOf, isDocument, pictureOf, type StoredFile } from '@krapao/media/server';
import type { ShownFile } from '../../contract';

export function showFile(keys: Keys, file: StoredFile, now: Date, name = ''): ShownFile {
  const { id, purpose } = file;
  return isDocument(file)
    ? { id, name, purpose, document: documentOf(keys, file, now) }
    : { id, name, purpose, picture: pictureOf(keys, file, now) };
}
