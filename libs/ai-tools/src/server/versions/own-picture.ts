import type { Queryable } from '@krapao/db';
import { filesOf, isDocument, type StoredFile } from '@krapao/media/server';
import { eq } from 'drizzle-orm';
import { AI_REFERENCE, AI_SOURCE, aiErrors } from '../../contract';
import { origins } from '../schema';

const WORKED_ON = [AI_SOURCE.name, AI_REFERENCE.name];

/** Only what the gallery or a picture tool shows, so that no identity document can reach a provider. */
export async function requireOwnPicture(
  db: Queryable,
  memberId: string,
  id: string,
): Promise<StoredFile> {
  const [file] = await filesOf(db, [id]);
  const isOwn = file?.memberId === memberId && file.attached;
  if (!isOwn || isDocument(file) || !(file.inGallery || WORKED_ON.includes(file.purpose)))
    throw aiErrors.refusal('result_not_found');
  return file;
}

/** The picture that a job's source stands for. Any other picture stands for itself. */
export async function originOf(db: Queryable, id: string): Promise<string> {
  const [origin] = await db.select().from(origins).where(eq(origins.sourceId, id));
  return origin?.pictureId ?? id;
}
