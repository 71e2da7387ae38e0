import { isDeepStrictEqual } from 'node:util';
import type { Tx } from '@krapao/db';
import { filesView, type Exif } from '@krapao/media/server';
import { addMs, HOUR_MS } from '@krapao/thai';
import { and, between, eq, sql } from 'drizzle-orm';
import { deviceOf } from '../facts/device';
import { placeOf } from '../facts/place';
import { statedTimeOf, takenAtOf } from '../facts/taken-at';
import type { ItemRow } from '../items/read-items';
import { items } from '../schema';

const SAME_OUTING_MS = 2 * HOUR_MS;

/** Of the photo with a position of its own that was taken closest to this time. */
async function exifAround(tx: Tx, memberId: string, time: Date): Promise<Exif | null> {
  const [closest] = await tx
    .select({ exif: filesView.exif })
    .from(items)
    .innerJoin(filesView, eq(filesView.id, items.id))
    .where(
      and(
        eq(items.memberId, memberId),
        between(items.takenAt, addMs(time, -SAME_OUTING_MS), addMs(time, SAME_OUTING_MS)),
        sql`${filesView.exif}->>'latitude' is not null`,
      ),
    )
    .orderBy(sql`abs(extract(epoch from ${items.takenAt} - ${time.toISOString()}::timestamptz))`)
    .limit(1);
  return closest?.exif ?? null;
}

/** Says whether anything changed. */
export async function rebuildItem(tx: Tx, { item, file }: ItemRow): Promise<boolean> {
  const clues = { ...item, exif: file.exif, uploadedAt: file.uploadedAt };
  // A file's own time is often when it was copied, which says nothing of where it was taken.
  const stated = statedTimeOf(clues);
  const borrowed = async (): Promise<Exif | null> =>
    stated ? exifAround(tx, item.memberId, stated) : null;
  const facts = {
    takenAt: takenAtOf(clues),
    place: (await placeOf(file.exif)) ?? (await placeOf(await borrowed())),
    device: deviceOf(file.exif),
  };
  if (isDeepStrictEqual({ ...item }, { ...item, ...facts })) return false;
  await tx.update(items).set(facts).where(eq(items.id, item.id));
  return true;
}
