import type { Queryable } from '@krapao/db';
import { and, inArray, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { CONSOLE_PAGE } from './paging';

/** Up to this many pages of matches are sorted. With more, the list's own order soon fills one. */
const FEW_PAGES = 5;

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
  pageRows = CONSOLE_PAGE,
): Promise<SQL | undefined> {
  const few = FEW_PAGES * pageRows;
  const found = await db
    .select({ id })
    .from(id.table)
    .where(indexed)
    .limit(few + 1);
  return found.length > few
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
  pageRows?: number,
): Promise<SQL | undefined> {
  const plain = words.map((word) => sql`strpos(lower(${text}), lower(${word})) > 0`);
  return and(await fewMatching(db, id, hasTerms(text, words.join(' ')), pageRows), ...plain);
}
