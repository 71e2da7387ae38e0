import type { Queryable, Tx } from '@krapao/db';
import { defineEvent, defineJob, enqueue, publish } from '@krapao/jobs';
import { and, desc, eq, getViewSelectedFields, inArray, isNull, type SQL } from 'drizzle-orm';
import { mediaErrors, type Purpose } from '../contract';
import { files, filesView } from './schema';

type Named = { name: string };

export type StoredFile = typeof files.$inferSelect;

/** What a join with `filesView` gives: enough to describe a file and link to it, but not to read it. */
export type ListedFile = typeof filesView.$inferSelect;

/** Selects a whole `ListedFile`, as in `select({ item: items, file: listedFile })`. */
export const listedFile = getViewSelectedFields(filesView);

/** Removes files from the store, unless they have a row. */
export const removeOrphans = defineJob<{ ids: string[] }>('media.remove-orphans');
// Deleting an album may discard thousands, while it holds the member's lock.
const FILES_A_JOB = 100;

/** A member's file of an `inGallery` purpose was attached. It may be gone again by now. */
export const addedToGallery = defineEvent<{ id: string }>('media.added-to-gallery');

export async function findFile(db: Queryable, id: string): Promise<StoredFile | undefined> {
  const [file] = await db.select().from(files).where(eq(files.id, id));
  return file;
}

/** In the order asked, without any that have been deleted. It checks no owner. */
export async function filesOf(db: Queryable, ids: string[]): Promise<StoredFile[]> {
  if (ids.length === 0) return [];
  const found = await db.select().from(files).where(inArray(files.id, ids));
  return ids.flatMap((id) => found.filter((file) => file.id === id));
}

/** For an id that the caller's own table holds. It checks no owner. */
export async function requireFile(db: Queryable, id: string): Promise<StoredFile> {
  const file = await findFile(db, id);
  if (!file) throw mediaErrors.refusal('file_not_found');
  return file;
}

/** Another member's file, or one that is kept for something else, is not found. */
export async function requireOwnFile(
  db: Queryable,
  memberId: string,
  purpose: Pick<Purpose, 'name'>,
  id: string,
): Promise<StoredFile> {
  const file = await requireFile(db, id);
  if (file.memberId !== memberId || file.purpose !== purpose.name)
    throw mediaErrors.refusal('file_not_found');
  return file;
}

const ownedFor = ({ name }: Named, memberId: string | null): SQL | undefined =>
  and(eq(files.purpose, name), memberId ? eq(files.memberId, memberId) : isNull(files.memberId));

/**
 * Keeps an upload from being swept. It must be this member's (null for staff) and made for this
 * purpose. A file is attached once, so that whoever holds it may also discard it.
 */
export async function attachFile(
  tx: Tx,
  purpose: Named,
  memberId: string | null,
  id: string,
): Promise<StoredFile> {
  const [file] = await tx
    .update(files)
    .set({ attached: true })
    .where(and(eq(files.id, id), ownedFor(purpose, memberId), eq(files.attached, false)))
    .returning();
  if (!file) throw mediaErrors.refusal('file_not_found');
  if (file.inGallery) await publish(tx, addedToGallery, { id });
  return file;
}

/** Newest first. */
export function listAttached(
  db: Queryable,
  purpose: Named,
  memberId: string,
): Promise<StoredFile[]> {
  return db
    .select()
    .from(files)
    .where(and(ownedFor(purpose, memberId), eq(files.attached, true)))
    .orderBy(desc(files.uploadedAt));
}

export async function discardWhere(tx: Tx, condition: SQL | undefined): Promise<void> {
  const gone = await tx.delete(files).where(condition).returning({ id: files.id });
  const ids = gone.map(({ id }) => id);
  while (ids.length > 0) await enqueue(tx, removeOrphans, { ids: ids.splice(0, FILES_A_JOB) });
}

/** Their links die and their quota is free at the commit. A job then clears the store. */
export async function discardFiles(tx: Tx, ids: string[]): Promise<void> {
  if (ids.length > 0) await discardWhere(tx, inArray(files.id, ids));
}
