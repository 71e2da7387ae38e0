import type { Queryable } from '@krapao/db';
import { toPage } from '@krapao/http';
import type { Page } from '@krapao/protocol';
import { and, arrayContains, asc, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Sort } from '../../contract';
import { keysOf, PAGE_SIZE } from '../paging';
import { products, variants } from '../schema';
import { gramsOf, termsOf } from './search-text';
import { isLow } from './stock';

/** How far a search reads along the sort order before it turns to the index. */
const NEARBY_ROWS = 600;

const ORDERS = {
  popular: { key: products.sold, rising: false },
  newest: { key: products.id, rising: false },
  price_low: { key: products.priceSatang, rising: true },
  price_high: { key: products.priceSatang, rising: false },
};

export interface ProductQuery {
  search?: string;
  categoryId?: number;
  sort: Sort;
  cursor?: string;
  /** For staff, who also see what is off sale. */
  all?: true;
  low?: boolean;
}

/**
 * A page of product ids, at a cost that hardly grows with the catalogue. A common word fills the
 * page from the next few hundred rows, and a rarer one has few entries in the index.
 */
export async function findProducts(db: Queryable, query: ProductQuery): Promise<Page<number>> {
  const { key, rising } = ORDERS[query.sort];
  const direction = rising ? asc : desc;
  const [lastKey, lastId] = query.cursor ? keysOf(query.cursor, 2) : [];
  const scope = and(
    query.all ? undefined : eq(products.onSale, true),
    query.low
      ? inArray(products.id, db.select({ id: variants.productId }).from(variants).where(isLow))
      : undefined,
    query.categoryId ? eq(products.categoryId, query.categoryId) : undefined,
    query.cursor
      ? sql`(${key}, ${products.id}) ${sql.raw(rising ? '>' : '<')} (${lastKey}, ${lastId})`
      : undefined,
  );
  const terms = termsOf(query.search ?? '');
  const grams = gramsOf(terms);

  /** A limit keeps the planner from merging the two queries, and so from picking the other way. */
  function firstMatches(
    where: SQL | undefined,
    order: SQL[],
    limit: number,
  ): Promise<{ id: number; key: number }[]> {
    const rows = db
      .select({
        id: products.id,
        key: sql`${key}`.mapWith(Number).as('key'),
        text: products.searchText,
      })
      .from(products)
      .where(where)
      .orderBy(...order)
      .limit(limit)
      .as('candidates');
    return db
      .select({ id: rows.id, key: rows.key })
      .from(rows)
      .where(and(...terms.map((term) => sql`strpos(${rows.text}, ${term}) > 0`)))
      .orderBy(direction(rows.key), direction(rows.id))
      .limit(PAGE_SIZE + 1);
  }

  const inOrder = [direction(key), direction(products.id)];
  let found = await firstMatches(scope, inOrder, terms.length > 0 ? NEARBY_ROWS : PAGE_SIZE + 1);
  if (terms.length > 0 && found.length <= PAGE_SIZE) {
    const indexed = grams.length > 0 ? arrayContains(products.searchGrams, grams) : undefined;
    found = await firstMatches(and(scope, indexed), [], Number.MAX_SAFE_INTEGER);
  }
  const { items, nextCursor } = toPage(found, PAGE_SIZE, ({ key, id }) => `${key}:${id}`);
  return { items: items.map(({ id }) => id), nextCursor };
}
