import { bigint, index, integer, text } from 'drizzle-orm/pg-core';
import { coupons } from '../coupons/schema';
import { int8, schema, toMember } from '../schema';

/** Makes a store's own coupon the prize of its stamp card. The coupon has the card's dates, and is its lock. */
export const storeCards = schema.table('store_cards', {
  couponId: bigint(int8)
    .primaryKey()
    .references(() => coupons.id),
  stamps: integer().notNull(),
  minSatang: bigint(int8).notNull(),
  mostPrizes: integer().notNull(),
});
export type StoreCard = typeof storeCards.$inferSelect;

export const storeStamps = schema.table(
  'store_stamps',
  {
    /** A payment's id, or that of an award for cash. */
    saleId: text().primaryKey(),
    couponId: bigint(int8)
      .notNull()
      .references(() => storeCards.couponId),
    memberId: text().notNull().references(toMember),
    /** Less refunds. */
    satang: bigint(int8).notNull(),
  },
  (table) => [index().on(table.memberId, table.couponId), index().on(table.couponId)],
);
