import type { PersonalData } from '@krapao/http';
import { eq, sql } from 'drizzle-orm';
import { albumItems, albums, improvements, items, syncs } from './schema';

const OWN = { export: 'included', erase: 'deleted' } as const;
const PROGRESS = {
  export: { withheld: 'It is only the progress of a task.' },
  erase: 'deleted',
} as const;

/** The files themselves are exported and erased by `media`. */
export const personalData: PersonalData = {
  tables: {
    'gallery.items': OWN,
    'gallery.albums': OWN,
    'gallery.album_items': OWN,
    'gallery.syncs': PROGRESS,
    'gallery.improvements': PROGRESS,
  },
  async export(db, memberId) {
    const { id, fileName, takenAt, place, device } = items;
    const photos = sql<string[]>`array_remove(array_agg(${albumItems.itemId}), null)`;
    return {
      photos: await db
        .select({ id, fileName, takenAt, place, device })
        .from(items)
        .where(eq(items.memberId, memberId))
        .orderBy(takenAt),
      albums: await db
        .select({ name: albums.name, createdAt: albums.createdAt, photos })
        .from(albums)
        .leftJoin(albumItems, eq(albumItems.albumId, albums.id))
        .where(eq(albums.memberId, memberId))
        .groupBy(albums.id),
    };
  },
  async erase(tx, memberId) {
    for (const table of [improvements, syncs, albums, items]) {
      await tx.delete(table).where(eq(table.memberId, memberId));
    }
  },
};
