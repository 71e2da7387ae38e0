import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { int8, schema, toShift, toStore, zoned } from '../schema';

/** A standing QR has neither an amount nor an expiry. A bill has both, and is paid once. */
export const qrs = schema.table(
  'qrs',
  {
    code: text().primaryKey(),
    storeId: uuid().notNull().references(toStore),
    amountSatang: bigint(int8),
    note: text().notNull().default(''),
    expiresAt: timestamp(zoned),
    paidAt: timestamp(zoned),
    deletedAt: timestamp(zoned),
    shiftId: bigint(int8).references(toShift),
    /** Where the merchant API made it. */
    chargeId: text(),
    /** It may be paid from a website, while its store is allowed online sales. */
    online: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.storeId, table.expiresAt),
    uniqueIndex('one_standing_qr')
      .on(table.storeId)
      .where(sql`amount_satang is null and deleted_at is null`),
    check('bills_expire', sql`(amount_satang is null) = (expires_at is null)`),
  ],
);
export type Qr = typeof qrs.$inferSelect;
