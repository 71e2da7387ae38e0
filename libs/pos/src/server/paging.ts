import type { Page } from '@krapao/protocol';

export const PAGE_SIZE = 50;

/** Takes one row more than a page, in falling order of place. */
export function pageBy<Item>(rows: Item[], placeOf: (row: Item) => number): Page<Item> {
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return { items: rows.slice(0, PAGE_SIZE), nextCursor: last ? String(placeOf(last)) : null };
}
