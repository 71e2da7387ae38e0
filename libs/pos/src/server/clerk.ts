import type { Queryable } from '@krapao/db';
import { memberErrors, OUTFLOW_ERRORS } from '@krapao/member/contract';
import { startOfBangkokDay } from '@krapao/thai';
import { and, eq, gte, inArray, type SQL } from 'drizzle-orm';
import { posErrors } from '../contract/errors';
import type { awards } from './awards/schema';
import type { refunds } from './sales/schema';
import { shifts } from './schema';

/** Who acts for a store: a member in their shift, or a key to the merchant API. */
export type Clerk =
  | { memberId: string; shiftId: number; keyId?: undefined }
  | { keyId: number; memberId?: undefined; shiftId?: undefined };

/** The rows that a clerk has made at a store today, in any of their shifts. */
export function madeTodayBy(
  db: Queryable,
  table: typeof awards | typeof refunds,
  storeId: string,
  clerk: Clerk,
): SQL | undefined {
  const byClerk =
    clerk.keyId === undefined
      ? inArray(
          table.shiftId,
          db.select({ id: shifts.id }).from(shifts).where(eq(shifts.memberId, clerk.memberId)),
        )
      : eq(table.keyId, clerk.keyId);
  return and(eq(table.storeId, storeId), gte(table.at, startOfBangkokDay(db.now())), byClerk);
}

/** Throws it on. Why the outflow check refused the owner is for them alone to know, and not for a counter or a till. */
export function keepOwnersReason(error: unknown): never {
  throw memberErrors.is(error, ...OUTFLOW_ERRORS) ? posErrors.refusal('owner_cannot_pay') : error;
}
