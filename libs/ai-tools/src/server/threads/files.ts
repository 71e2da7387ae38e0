import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { DOCUMENT_TYPES } from '@krapao/media/contract';
import { documentOf, pictureOf, type StoredFile } from '@krapao/media/server';
import { files } from '@krapao/media/server/schema';
import { inArray } from 'drizzle-orm';
import type { ShownFile } from '../../contract';

/** In the order asked, without any that have been deleted. It checks no owner. */
export async function filesOf(db: Queryable, ids: string[]): Promise<StoredFile[]> {
  if (ids.length === 0) return [];
  const found = await db.select().from(files).where(inArray(files.id, ids));
  return ids.flatMap((id) => found.filter((file) => file.id === id));
}

export const isPicture = ({ format }: StoredFile): boolean => !(format in DOCUMENT_TYPES);

export function showFile(keys: Keys, file: StoredFile, now: Date, name = ''): ShownFile {
  return isPicture(file)
    ? { id: file.id, name, picture: pictureOf(keys, file, now) }
    : { id: file.id, name, document: documentOf(keys, file, now) };
}
