import type { StaffCaller } from '@krapao/http';
import { sql, type Column, type SQL } from 'drizzle-orm';

/** Rows meant for one of the caller's roles. An admin has them all. */
export function meantFor(roles: Column, caller: StaffCaller): SQL | undefined {
  if (caller.roles.includes('admin')) return undefined;
  return sql`${roles} ?| string_to_array(${caller.roles.join()}, ',')`;
}
