import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { documentOf, isDocument, pictureOf, type StoredFile } from '@krapao/media/server';
import { files } from '@krapao/media/server/schema';
import { inArray } from 'drizzle-orm';
import type { ShownFile } from '../../contract';

/** In the order asked, without any that have been deleted. It checks no owner. */
export async function filesOf(db: Queryable, ids: string[]): Promise<StoredFile[]> {
  if (ids.length === 0) return [];
  const found = await db.select().from(files).where(inArray(files.id, ids));
  return ids.flatMap((id) => found.filter((file) => file.id === id));
}

export function showFile(keys: Keys, file: StoredFile, now: Date, name = ''): ShownFile {
  const { id, purpose } = file;
  return isDocument(file)
    ? { id, name, purpose, document: documentOf(keys, file, now) }
    : { id, name, purpose, picture: pictureOf(keys, file, now) };
}
