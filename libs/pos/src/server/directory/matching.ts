import type { Queryable } from '@krapao/db';
import { fewMatching, hasTerms } from '@krapao/http';
import { cleanTyped } from '@krapao/thai';
import { and, desc, sql, type SQL } from 'drizzle-orm';
import { IS_LISTED, stores } from '../schema';

/** Words that this many of the newest stores have are common. */
const COMMON = { matches: 5, among: 500 };

async function isCommon(db: Queryable, plain: SQL | undefined): Promise<boolean> {
  const newest = db
    .select({ words: stores.words })
    .from(stores)
    .where(IS_LISTED)
    .orderBy(desc(stores.serial))
    .limit(COMMON.among)
    .as('newest');
  return (
    (await db.select().from(newest).where(plain).limit(COMMON.matches)).length === COMMON.matches
  );
}

/** Rare words are looked up in the index. Common ones soon fill a page in the list's own order, and would only slow it. */
export async function matching(db: Queryable, search: string): Promise<SQL | undefined> {
  const words = cleanTyped(search).split(' ').filter(Boolean);
  if (words.length === 0) return undefined;
  const plain = and(...words.map((word) => sql`strpos(words, lower(${word})) > 0`));
  if (await isCommon(db, plain)) return plain;
  return and(await fewMatching(db, stores.id, hasTerms(sql`words`, words.join(' '))), plain);
}
