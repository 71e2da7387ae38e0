import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { Localized } from '@krapao/protocol';
import { and, count, desc, eq, isNotNull, isNull, max, sql } from 'drizzle-orm';
import { CREATIONS, type Group, type Grouping } from '../../contract';
import { findItems, ownItems, placeKey, showItem } from '../items/read-items';
import { albumItems, albums, items } from '../schema';
import { t } from '../texts';

const MAX_GROUPS = 500;
const CREATIONS_NAME = t('aiCreations');

interface Tally {
  key: string;
  name?: Localized;
  count: number;
  coverId: string | null;
}

const tally = {
  count: count(items.id),
  coverId: sql<string | null>`(array_agg(${items.id} order by ${items.takenAt} desc))[1]`,
};

async function tallyAlbums(db: Queryable, memberId: string): Promise<Tally[]> {
  const creations = await db
    .select(tally)
    .from(items)
    .where(and(eq(items.memberId, memberId), isNull(items.fingerprint)));
  const own = await db
    .select({ key: albums.id, name: albums.name, ...tally })
    .from(albums)
    .leftJoin(albumItems, eq(albumItems.albumId, albums.id))
    .leftJoin(items, eq(items.id, albumItems.itemId))
    .where(eq(albums.memberId, memberId))
    .groupBy(albums.id)
    .orderBy(desc(albums.createdAt));
  return [
    ...creations
      .filter((found) => found.count > 0)
      .map((found) => ({ ...found, key: CREATIONS, name: CREATIONS_NAME })),
    ...own.map((album) => ({ ...album, name: { th: album.name, en: album.name } })),
  ];
}

function tallyFacts(db: Queryable, memberId: string, by: 'place' | 'device'): Promise<Tally[]> {
  const key = by === 'place' ? placeKey : sql<string>`${items.device}`;
  const name = sql<Localized>`(array_agg(${items.place}))[1]`;
  return db
    .select({ key, ...tally, ...(by === 'place' && { name }) })
    .from(items)
    .where(and(eq(items.memberId, memberId), isNotNull(key)))
    .groupBy(key)
    .orderBy(desc(max(items.takenAt)))
    .limit(MAX_GROUPS);
}

export async function readGroups(
  db: Queryable,
  keys: Keys,
  memberId: string,
  by: Grouping,
): Promise<Group[]> {
  const tallies = await (by === 'album' ? tallyAlbums(db, memberId) : tallyFacts(db, memberId, by));
  const ids = tallies.flatMap(({ coverId }) => coverId ?? []);
  const covers = await findItems(db, ownItems(memberId, ids), ids.length);
  return tallies.map(({ key, name = { th: key, en: key }, coverId, ...counted }) => {
    const cover = covers.find(({ item }) => item.id === coverId);
    return { key, name, ...counted, cover: cover ? showItem(keys, cover, db.now()) : null };
  });
}
