import { cursorParts } from '@krapao/http';
import { sql, type Column, type SQL } from 'drizzle-orm';

/** For files in falling order of a time, and then of id. */
export function olderThan(time: Column, id: Column, cursor: string | undefined): SQL | undefined {
  if (!cursor) return undefined;
  const [ms, lastId] = cursorParts(cursor, /^(-?\d{1,13})_([0-9a-f]{32})$/);
  return sql`(${time}, ${id}) < (${new Date(Number(ms)).toISOString()}, ${lastId})`;
}

export const timeCursor = (time: Date, id: string): string => `${time.getTime()}_${id}`;
