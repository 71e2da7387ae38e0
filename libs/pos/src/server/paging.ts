import { commonErrors, type Page } from '@krapao/protocol';
import { lt, type Column, type SQL } from 'drizzle-orm';

export const PAGE_SIZE = 50;

export function beforeCursor(column: Column, cursor: string | undefined): SQL | undefined {
  if (!cursor) return undefined;
  if (/^\d{1,9}$/.test(cursor)) return lt(column, Number(cursor));
  throw commonErrors.refusal('invalid_input', { field: 'cursor', problem: 'is not one of ours' });
}

/** Takes one row more than a page, in falling order of place. */
export function pageBy<Item>(rows: Item[], placeOf: (row: Item) => number): Page<Item> {
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return { items: rows.slice(0, PAGE_SIZE), nextCursor: last ? String(placeOf(last)) : null };
}
