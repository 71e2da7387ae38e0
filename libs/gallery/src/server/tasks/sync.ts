import type { Queryable, Tx } from '@krapao/db';
import { attachFile } from '@krapao/media/server';
import type { ParsedInput } from '@krapao/protocol';
import { and, arrayContains, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { GALLERY_PHOTO, type beginSync, type keepPhoto, type Sync } from '../../contract';
import { fillAlbum, requireAlbum } from '../albums/albums';
import { deviceOf } from '../facts/device';
import { placeOf } from '../facts/place';
import { isBelievable, takenAtOf } from '../facts/taken-at';
import { items, syncs } from '../schema';

const havingOneOf = (memberId: string, fingerprints: string[]): SQL | undefined =>
  and(eq(items.memberId, memberId), inArray(items.fingerprint, fingerprints));

export async function readSync(db: Queryable, memberId: string): Promise<Sync | null> {
  const [sync] = await db
    .select({ total: syncs.total, pending: syncs.pending, albumId: syncs.albumId })
    .from(syncs)
    .where(eq(syncs.memberId, memberId));
  return sync ?? null;
}

export async function openSync(
  tx: Tx,
  memberId: string,
  { fingerprints, albumId }: ParsedInput<typeof beginSync>,
): Promise<Sync> {
  const known = havingOneOf(memberId, fingerprints);
  if (albumId !== undefined) {
    await requireAlbum(tx, memberId, albumId);
    await fillAlbum(tx, albumId, known);
  }
  const pending = new Set(fingerprints);
  const total = pending.size;
  const had = await tx.select({ fingerprint: items.fingerprint }).from(items).where(known);
  for (const { fingerprint } of had) pending.delete(fingerprint ?? '');

  const sync = { total, pending: [...pending], albumId: albumId ?? null };
  await tx
    .insert(syncs)
    .values({ memberId, ...sync })
    .onConflictDoUpdate({ target: syncs.memberId, set: sync });
  return sync;
}

/** Safe to repeat. A second upload of one photo stays unattached, and is swept. */
export async function addPhoto(
  tx: Tx,
  memberId: string,
  { fileId, fingerprint, fileName, modifiedAt: ms }: ParsedInput<typeof keepPhoto>,
): Promise<void> {
  const photo = havingOneOf(memberId, [fingerprint]);
  if ((await tx.$count(items, photo)) === 0) {
    const { exif, uploadedAt } = await attachFile(tx, GALLERY_PHOTO, memberId, fileId);
    const modifiedAt = ms && isBelievable(new Date(ms), uploadedAt) ? new Date(ms) : null;
    await tx.insert(items).values({
      id: fileId,
      memberId,
      fingerprint,
      fileName,
      modifiedAt,
      takenAt: takenAtOf({ exif, fileName, modifiedAt, uploadedAt }),
      place: await placeOf(exif),
      device: deviceOf(exif),
    });
  }
  const [sync] = await tx
    .update(syncs)
    .set({ pending: sql`array_remove(${syncs.pending}, ${fingerprint})` })
    .where(and(eq(syncs.memberId, memberId), arrayContains(syncs.pending, [fingerprint])))
    .returning({ albumId: syncs.albumId });
  if (sync?.albumId) await fillAlbum(tx, sync.albumId, photo);
}
