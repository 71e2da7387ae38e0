import type { Queryable } from '@krapao/db';
import { containing } from '@krapao/http';
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { stores } from '../schema';

const MOST_FOUND = 20;

/** The port by which other domains name stores, and know whose they are. */
export async function findStores(
  db: Queryable,
  { ids, search, sellingFor }: { ids?: string[]; search?: string; sellingFor?: string },
): Promise<{ id: string; name: string }[]> {
  const canSell = and(
    eq(stores.verification, 'verified'),
    isNull(stores.shutAt),
    isNull(stores.suspension),
  );
  return db
    .select({ id: stores.id, name: stores.name })
    .from(stores)
    .where(
      and(
        ids ? inArray(stores.id, ids) : canSell,
        search
          ? await containing(db, stores.id, sql`${stores.name}`, search.split(' '), MOST_FOUND)
          : undefined,
        sellingFor ? eq(stores.ownerId, sellingFor) : undefined,
      ),
    )
    .orderBy(stores.serial)
    .limit(ids?.length ?? MOST_FOUND);
}
