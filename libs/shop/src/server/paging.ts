import { cursorParts } from '@krapao/http';

/** Fewer than other lists, since each row has a picture. */
export const PAGE_SIZE = 20;

/** A cursor is the last row's sort keys, joined by colons. */
export function keysOf(cursor: string, count: number): number[] {
  const keys = Array<string>(count).fill('(\\d{1,15})').join(':');
  return cursorParts(cursor, new RegExp(`^${keys}$`)).map(Number);
}
