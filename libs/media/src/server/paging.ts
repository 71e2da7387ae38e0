import { cursorParts } from '@krapao/http';
import type { Page } from '@krapao/protocol';
import { sql, type Column, type SQL } from 'drizzle-orm';

/** For files in falling order of a time, and then of id. */
export function olderThan(time: Column, id: Column, cursor: string | undefined): SQL | undefined {
  if (!cursor) return undefined;
  const [ms, lastId] = cursorParts(cursor, /^(-?\d{1,13})_([0-9a-f]{32})$/);
  return sql`(${time}, ${id}) < (${new Date(Number(ms)).toISOString()}, ${lastId})`;
}

/** Takes one row more than a page. */
export function pageByTime<Row>(
  rows: Row[],
  size: number,
  positionOf: (row: Row) => [time: Date, id: string],
): Page<Row> {
  const last = rows.length > size ? rows[size - 1] : undefined;
  const position = last && positionOf(last);
  return {
    items: rows.slice(0, size),
    nextCursor: position ? `${position[0].getTime()}_${position[1]}` : null,
  };
}
