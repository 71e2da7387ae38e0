import { commonErrors, type Page } from '@krapao/protocol';
import { sql, type Column, type SQL } from 'drizzle-orm';

/** What the pattern's groups capture. A cursor that does not match is refused. */
export function cursorParts(cursor: string, pattern: RegExp): string[] {
  const match = pattern.exec(cursor);
  if (match) return match.slice(1);
  throw commonErrors.refusal('invalid_input', { field: 'cursor', problem: 'is not one of ours' });
}

/** For a list in falling order of a whole number, whose cursor is the last row's. */
export function beforeCursor(position: Column, cursor: string | undefined): SQL | undefined {
  if (!cursor) return undefined;
  const [last] = cursorParts(cursor, /^(\d{1,15})$/);
  // Without the cast, a number too large for an `integer` column would fail the query.
  return sql`${position} < ${last}::bigint`;
}

export const PHONE_PAGE = 30;
export const CONSOLE_PAGE = 200;

/**
 * For a query that asked for one row more than `size`. The cursor is the last row's sort key and
 * never an offset, which would skip a row whenever an earlier one leaves the list.
 */
export function toPage<Row>(
  rows: Row[],
  size: number,
  cursorOf: (last: Row) => string | number,
): Page<Row> {
  const items = rows.slice(0, size);
  const last = rows.length > size ? items.at(-1) : undefined;
  return { items, nextCursor: last === undefined ? null : String(cursorOf(last)) };
}
