import { cursorParts } from '@krapao/http';
import type { Page } from '@krapao/protocol';

export const PAGE_SIZE = 20;

/** A cursor is the last row's sort keys, joined by colons. */
export function keysOf(cursor: string, count: number): number[] {
  const keys = Array<string>(count).fill('(\\d{1,15})').join(':');
  return cursorParts(cursor, new RegExp(`^${keys}$`)).map(Number);
}

/** From a query that asked for one row more than a page. */
export function toPage<Row>(rows: Row[], keys: (row: Row) => number[]): Page<Row> {
  const items = rows.slice(0, PAGE_SIZE);
  const last = rows.length > PAGE_SIZE && items.at(-1);
  return { items, nextCursor: last ? keys(last).join(':') : null };
}
