import { commonErrors, type Page } from '@krapao/protocol';
import { lt, type Column, type SQL } from 'drizzle-orm';

export const PAGE_SIZE = 200;

export function beforeCursor(position: Column, cursor: string | undefined): SQL | undefined {
  if (!cursor) return undefined;
  if (/^\d{1,15}$/.test(cursor)) return lt(position, Number(cursor));
  throw commonErrors.refusal('invalid_input', { field: 'cursor', problem: 'is not one of ours' });
}

/** Takes one row more than a page, in falling order of position. */
export function pageBy<Item>(rows: Item[], positionOf: (row: Item) => number): Page<Item> {
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return { items: rows.slice(0, PAGE_SIZE), nextCursor: last ? String(positionOf(last)) : null };
}
