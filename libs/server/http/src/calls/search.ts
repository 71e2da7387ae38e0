import type { Queryable } from '@krapao/db';
import { and, inArray, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';

/** Up to this many matches are sorted. With more, the newest rows soon fill a page. */
const FEW = 1000;

/** Whether each word of `search` is in `text`. The table has a GIN index on `http.search_terms(text)`. */
export const hasTerms = (text: SQL, search: string): SQL =>
  sql`http.search_terms(${text}) @@ http.search_query(${search})`;

/**
 * Narrows a list to the rows that an index finds, or gives nothing where they are many. The planner
 * cannot tell a rare word from a common one, and would read the whole table for a rare one. So a list
 * has its plain condition, and this beside it.
 */
export async function fewMatching(
  db: Queryable,
  id: PgColumn,
  indexed: SQL | undefined,
): Promise<SQL | undefined> {
  const found = await db
    .select({ id })
    .from(id.table)
    .where(indexed)
    .limit(FEW + 1);
  return found.length > FEW
    ? undefined
    : inArray(
        id,
        found.map((row) => row.id),
      );
}

/** Each of the words is somewhere in `text`, which is indexed as for `hasTerms`. */
export async function containing(
  db: Queryable,
  id: PgColumn,
  text: SQL,
  words: string[],
): Promise<SQL | undefined> {
  const plain = words.map((word) => sql`strpos(lower(${text}), lower(${word})) > 0`);
  return and(await fewMatching(db, id, hasTerms(text, words.join(' '))), ...plain);
}
