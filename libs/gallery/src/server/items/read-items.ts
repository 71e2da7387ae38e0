import type { Queryable } from '@krapao/db';
import { toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  documentOf,
  filesView,
  isDocument,
  listedFile,
  olderThan,
  pictureOf,
  timeCursor,
  type ListedFile,
} from '@krapao/media/server';
import type { Page } from '@krapao/protocol';
import { and, desc, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { CREATIONS, type Item, type Scope } from '../../contract';
import { albumItems, items } from '../schema';

/** Thirty rows of three. */
const PAGE_SIZE = 90;

export interface ItemRow {
  item: typeof items.$inferSelect;
  file: ListedFile;
}

export const placeKey = sql<string>`${items.place}->>'en'`;

export const ownItems = (memberId: string, ids: string[]): SQL | undefined =>
  and(eq(items.memberId, memberId), inArray(items.id, ids));

export function inScope({ by, key }: Scope): SQL {
  if (by === 'place') return eq(placeKey, key);
  if (by === 'device') return eq(items.device, key);
  if (key === CREATIONS) return isNull(items.fingerprint);
  return sql`${items.id} in (select item_id from ${albumItems} where album_id = ${key})`;
}

/** Last taken first. */
export function findItems(db: Queryable, where: SQL | undefined, max: number): Promise<ItemRow[]> {
  return db
    .select({ item: items, file: listedFile })
    .from(items)
    .innerJoin(filesView, eq(filesView.id, items.id))
    .where(where)
    .orderBy(desc(items.takenAt), desc(items.id))
    .limit(max);
}

export function showItem(keys: Keys, { item, file }: ItemRow, now: Date): Item {
  const { id, takenAt, place, device } = item;
  const { full, thumbnail } = isDocument(file)
    ? { full: documentOf(keys, file, now).path, thumbnail: null }
    : pictureOf(keys, file, now);
  const { width, height } = file;
  return { id, takenAt: takenAt.toISOString(), width, height, full, thumbnail, place, device };
}

export async function pageOfItems(
  db: Queryable,
  keys: Keys,
  memberId: string,
  { within, cursor }: { within?: Scope; cursor?: string },
): Promise<Page<Item>> {
  const where = and(
    eq(items.memberId, memberId),
    within && inScope(within),
    olderThan(items.takenAt, items.id, cursor),
  );
  const rows = await findItems(db, where, PAGE_SIZE + 1);
  const page = toPage(rows, PAGE_SIZE, ({ item }) => timeCursor(item.takenAt, item.id));
  return { ...page, items: page.items.map((row) => showItem(keys, row, db.now())) };
}
