import type { StaffCaller } from '@krapao/http';
import type { Page } from '@krapao/protocol';
import { sql, type Column, type SQL } from 'drizzle-orm';

export const PAGE_SIZE = 200;

/** Takes one row more than a page, in falling order of id. */
export function pageById<Item extends { id: number }>(rows: Item[]): Page<Item> {
  const items = rows.slice(0, PAGE_SIZE);
  return { items, nextCursor: rows.length > PAGE_SIZE ? String(items.at(-1)?.id) : null };
}

/** Rows meant for one of the caller's roles. An admin has them all. */
export function meantFor(roles: Column, caller: StaffCaller): SQL | undefined {
  if (caller.roles.includes('admin')) return undefined;
  return sql`${roles} ?| string_to_array(${caller.roles.join()}, ',')`;
}
