import type { Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { attachFile, discardFiles, listAttached } from '@krapao/media/server';
import { eq } from 'drizzle-orm';
import { IDENTITY_PHOTO, LIVENESS_FRAME, type Form } from '../contract';
import { openForm, readCase } from './records';
import { submissions, type Frame } from './schema';

export const photoIdsOf = ({ documentPhoto, selfie }: Form): string[] =>
  [documentPhoto, selfie].filter(Boolean);

const frameIdsOf = (frames: Frame[] | null): string[] => frames?.map(({ fileId }) => fileId) ?? [];

export async function submittedFileIds(
  db: Queryable,
  keys: Keys,
  memberId: string,
): Promise<string[]> {
  const all = await db.select().from(submissions).where(eq(submissions.memberId, memberId));
  return all.flatMap(({ form, frames }) => [
    ...photoIdsOf(openForm(keys, form)),
    ...frameIdsOf(frames),
  ]);
}

/** Refuses a photo that is not this member's own. */
export async function attachPhotos(tx: Tx, memberId: string, form: Form): Promise<void> {
  const attached = (await listAttached(tx, IDENTITY_PHOTO, memberId)).map(({ id }) => id);
  for (const id of photoIdsOf(form)) {
    if (!attached.includes(id)) await attachFile(tx, IDENTITY_PHOTO, memberId, id);
  }
}

/** Lets go of the pictures that neither the draft nor a submission holds. */
export async function discardUnused(tx: Tx, keys: Keys, memberId: string): Promise<void> {
  const { draft, frames } = await readCase(tx, memberId);
  const used = new Set([
    ...(draft ? photoIdsOf(openForm(keys, draft)) : []),
    ...frameIdsOf(frames),
    ...(await submittedFileIds(tx, keys, memberId)),
  ]);
  for (const purpose of [IDENTITY_PHOTO, LIVENESS_FRAME]) {
    const ids = (await listAttached(tx, purpose, memberId)).map(({ id }) => id);
    await discardFiles(
      tx,
      ids.filter((id) => !used.has(id)),
    );
  }
}
