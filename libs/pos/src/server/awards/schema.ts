import { sql } from 'drizzle-orm';
import { bigint, index, text, timestamp, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { Award } from '../../contract/awards';
import { int8, schema, toKey, toMember, toShift, toStore, zoned } from '../schema';

/** Points for a cash sale. While it is unclaimed, its cost is on hold in the store's fund. */
export const awards = schema.table(
  'awards',
  {
    id: text().primaryKey(),
    serial: bigint(int8).notNull().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    shiftId: bigint(int8).references(toShift),
    keyId: bigint(int8).references(toKey),
    receipt: text().notNull(),
    amountSatang: bigint(int8).notNull(),
    pointsHundredths: bigint(int8).notNull(),
    costSatang: bigint(int8).notNull(),
    status: text().$type<Award['status']>().notNull(),
    memberId: text().references(toMember),
    /** Whom it waits for. It is kept only while it is unclaimed. */
    mobileHash: text(),
    holdId: bigint(int8),
    journalId: bigint(int8),
    at: timestamp(zoned).notNull(),
    claimUntil: timestamp(zoned).notNull(),
  },
  (table) => [
    uniqueIndex('one_award_a_receipt')
      .on(table.storeId, table.receipt)
      .where(sql`status <> 'voided'`),
    index().on(table.storeId, table.serial),
    index().on(table.storeId, table.at),
    index().on(table.shiftId),
    index().on(table.memberId, table.storeId),
    index()
      .on(table.mobileHash)
      .where(sql`mobile_hash is not null`),
    index()
      .on(table.claimUntil)
      .where(sql`status = 'unclaimed'`),
  ],
);
export type AwardRow = typeof awards.$inferSelect;
