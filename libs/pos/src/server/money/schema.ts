import { bigint, index, jsonb, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { Sweep } from '../../contract/money';
import { int8, schema, toStore, zoned } from '../schema';

export const sweeps = schema.table(
  'sweeps',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    journalId: bigint(int8).notNull(),
    transactionId: text().notNull(),
    sweptSatang: bigint(int8).notNull(),
    /** The balance that it left, held money included. */
    leftSatang: bigint(int8).notNull(),
    payout: jsonb().$type<Sweep['payout']>(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.storeId, table.id)],
);
export type SweepRow = typeof sweeps.$inferSelect;
