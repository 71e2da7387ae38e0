import { sql } from 'drizzle-orm';
import { bigint, boolean, check, index, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { int8, payments, schema, zoned } from '../schema';

/** A member's promotional points, by when they expire. Their ledger account's lock guards them. */
export const promoLots = schema.table(
  'promo_lots',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    accountId: bigint(int8).notNull(),
    /** Neither spent, on hold nor expired. */
    hundredths: bigint(int8).notNull(),
    expiresAt: timestamp(zoned).notNull(),
    reminded: boolean().notNull().default(false),
  },
  (table) => [
    index('promo_lots_left')
      .on(table.accountId, table.expiresAt)
      .where(sql`hundredths > 0`),
    index('promo_lots_expiring')
      .on(table.expiresAt)
      .where(sql`hundredths > 0`),
    index('promo_lots_unreminded')
      .on(table.expiresAt)
      .where(sql`hundredths > 0 and not reminded`),
    check('promo_lots_not_negative', sql`hundredths >= 0`),
  ],
);

/** What a payment took from each lot and has not given back. */
export const promoSpends = schema.table(
  'promo_spends',
  {
    paymentId: text()
      .notNull()
      .references(() => payments.id),
    lotId: bigint(int8)
      .notNull()
      .references(() => promoLots.id),
    hundredths: bigint(int8).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.paymentId, table.lotId] }),
    check('promo_spends_not_negative', sql`hundredths >= 0`),
  ],
);
