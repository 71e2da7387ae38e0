import { lockName, type Db, type Queryable, type Tx } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import type { Keys } from '@krapao/keys';
import { lockMember, requireActive } from '@krapao/member/server';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, desc, eq, inArray, lt, sql, type SQL } from 'drizzle-orm';
import { mediaErrors } from '../../contract';
import { newWrappedKey } from '../encryption';
import { requireRoom } from '../quota';
import { uploadParts, uploads } from '../schema';
import { requireSize, type Uploader } from '../uploader';

export type Unfinished = typeof uploads.$inferSelect;

/** For each uploader. They count against no quota, so this bounds what the store holds for them. */
const MOST_UNFINISHED = { count: 8, bytes: 400 * 2 ** 20 };
const PARTS_A_JOB = 100;

export const removeParts = defineJob<{ ids: string[] }>('media.remove-parts');

/** A job then clears the store. */
export async function discardUploads(tx: Tx, condition: SQL): Promise<void> {
  // This lock also keeps a part from being added.
  const found = await tx
    .select({ id: uploads.id })
    .from(uploads)
    .where(condition)
    .orderBy(uploads.id)
    .for('update');
  if (found.length === 0) return;
  const uploadIds = found.map(({ id }) => id);
  const parts = await tx
    .delete(uploadParts)
    .where(inArray(uploadParts.uploadId, uploadIds))
    .returning();
  await tx.delete(uploads).where(inArray(uploads.id, uploadIds));
  const ids = parts.map(({ id }) => id);
  while (ids.length > 0) await enqueue(tx, removeParts, { ids: ids.splice(0, PARTS_A_JOB) });
}

/** Only an id that we could have made is looked for, and only among the uploader's own. */
const ownedBy = (uploader: string, id: string): SQL =>
  sql`${uploads.uploader} = ${uploader} and ${uploads.id} = ${/^[0-9a-f]{32}$/.test(id) ? id : ''}`;

export const discardUpload = (db: Db, uploader: string, id: string): Promise<void> =>
  db.transaction((tx) => discardUploads(tx, ownedBy(uploader, id)));

export const discardAbandoned = (db: Db): Promise<void> =>
  db.transaction((tx) => discardUploads(tx, lt(uploads.touchedAt, addMs(tx.now(), -DAY_MS))));

/** The idlest give way, since a refusal would shut a member out for the uploads that they gave up. */
async function makeRoom(tx: Tx, { subject }: Uploader, bytes: number): Promise<void> {
  await lockName(tx, `media.uploads ${subject}`);
  const own = await tx
    .select()
    .from(uploads)
    .where(eq(uploads.uploader, subject))
    .orderBy(desc(uploads.touchedAt));
  let total = bytes;
  const excess = own.filter((one, index) => {
    total += one.bytes;
    return index + 1 >= MOST_UNFINISHED.count || total > MOST_UNFINISHED.bytes;
  });
  await discardUploads(
    tx,
    inArray(
      uploads.id,
      excess.map(({ id }) => id),
    ),
  );
}

export async function beginUpload(
  tx: Tx,
  keys: Keys,
  uploader: Uploader,
  { id, bytes }: Pick<Unfinished, 'id' | 'bytes'>,
): Promise<void> {
  const { purpose, subject, memberId } = uploader;
  requireSize(purpose, bytes);
  if (memberId) {
    requireActive(await lockMember(tx, memberId));
    // A picture's size is known only once it has been shrunk.
    await requireRoom(tx, memberId, 'kind' in purpose ? bytes : 1);
  }
  await makeRoom(tx, uploader, bytes);
  const isSecret = 'privacy' in purpose && purpose.privacy === 'encrypted';
  await tx.insert(uploads).values({
    id,
    bytes,
    purpose: purpose.name,
    uploader: subject,
    memberId,
    wrappedKey: isSecret ? newWrappedKey(keys) : null,
    touchedAt: tx.now(),
  });
}

/** Somebody else's is as unknown as one that never was. */
export async function requireUpload(
  db: Queryable,
  { purpose, subject }: Uploader,
  id: string,
): Promise<Unfinished> {
  const own = and(ownedBy(subject, id), eq(uploads.purpose, purpose.name));
  const [upload] = await db.select().from(uploads).where(own);
  if (!upload) throw mediaErrors.refusal('file_not_found');
  return upload;
}
