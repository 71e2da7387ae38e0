import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  text,
  timestamp,
} from 'drizzle-orm/pg-core';
import { coupons } from '../coupons/schema';
import { int8, schema, toMember, zoned } from '../schema';

/** Its row is the lock on its stock. */
export const rewards = schema.table(
  'rewards',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    name: jsonb().$type<Localized>().notNull(),
    details: jsonb().$type<Localized>().notNull(),
    fileId: text(),
    priceHundredths: bigint(int8).notNull(),
    minLevel: integer().notNull(),
    perPerson: integer().notNull(),
    couponId: bigint(int8).references(() => coupons.id),
    creditHundredths: bigint(int8),
    /** All that has been approved, redeemed or not. */
    stock: bigint(int8).notNull().default(0),
    redeemed: bigint(int8).notNull().default(0),
    listed: boolean().notNull().default(false),
  },
  () => [check('rewards_within_stock', sql`redeemed between 0 and stock`)],
);
export type Reward = typeof rewards.$inferSelect;

export const redemptions = schema.table(
  'redemptions',
  {
    paymentId: text().primaryKey(),
    rewardId: bigint(int8)
      .notNull()
      .references(() => rewards.id),
    memberId: text().notNull().references(toMember),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId, table.rewardId)],
);
