import { sql } from 'drizzle-orm';
import { bigint, index, integer, text, timestamp, unique, uuid } from 'drizzle-orm/pg-core';
import type { Sale } from '../../contract';
import { qrs } from '../qrs/schema';
import { int8, schema, toKey, toMember, toShift, toStore, zoned } from '../schema';

export const sales = schema.table(
  'sales',
  {
    paymentId: text().primaryKey(),
    storeId: uuid().notNull().references(toStore),
    number: integer().notNull(),
    memberId: text().notNull().references(toMember),
    qrCode: text()
      .notNull()
      .references(() => qrs.code),
    transactionId: text().notNull(),
    source: text().$type<Sale['source']>().notNull(),
    amountSatang: bigint(int8).notNull(),
    feeSatang: bigint(int8).notNull(),
    refundedSatang: bigint(int8).notNull().default(0),
    at: timestamp(zoned).notNull(),
    refundableUntil: timestamp(zoned).notNull(),
    shiftId: bigint(int8).references(toShift),
  },
  (table) => [
    unique('sale_numbers').on(table.storeId, table.number),
    index().on(table.storeId, table.at),
    index().on(table.memberId),
    index().on(table.qrCode),
    index()
      .on(table.shiftId)
      .where(sql`shift_id is not null`),
  ],
);

/** The refunds that were made in a shift or with a key, for summaries and daily caps. */
export const refunds = schema.table(
  'refunds',
  {
    transactionId: text().primaryKey(),
    storeId: uuid().notNull().references(toStore),
    shiftId: bigint(int8).references(toShift),
    keyId: bigint(int8).references(toKey),
    source: text().$type<Sale['source']>().notNull(),
    amountSatang: bigint(int8).notNull(),
    /** The share of the fee that came back. */
    feeSatang: bigint(int8).notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.storeId, table.at), index().on(table.shiftId)],
);
