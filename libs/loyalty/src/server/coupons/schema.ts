import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { CouponTerms } from '../../contract';
import { int8, schema, toMember, zoned } from '../schema';

/** Its row is the lock on all its codes and uses. */
export const coupons = schema.table(
  'coupons',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    name: jsonb().$type<Localized>().notNull(),
    kind: text().$type<CouponTerms['kind']>().notNull(),
    valueSatang: bigint(int8).notNull(),
    percent: integer(),
    minSatang: bigint(int8).notNull(),
    place: text().$type<CouponTerms['place']>().notNull(),
    storeIds: jsonb().$type<string[]>().notNull(),
    firstDay: date().notNull(),
    lastDay: date(),
    validDays: integer().notNull(),
    perPerson: integer().notNull(),
    publicCode: text(),
    /** The public code as `lookUpForm` gives it. */
    publicLookUp: text().unique(),
    listed: boolean().notNull().default(false),
    maxUses: integer().notNull().default(0),
    publicUses: integer().notNull().default(0),
    stopped: boolean().notNull().default(false),
    /** The store that made it and bears its cost. Null for the operator's. */
    ownStoreId: text(),
  },
  (table) => [
    index('coupons_of_operator')
      .on(table.id)
      .where(sql`own_store_id is null`),
    index().on(table.ownStoreId, table.lastDay),
    index('coupons_listed')
      .on(table.id)
      .where(sql`listed and not stopped`),
    check('coupons_within_uses', sql`public_uses between 0 and max_uses`),
  ],
);
export type Coupon = typeof coupons.$inferSelect;

/** Single-use codes. */
export const codes = schema.table(
  'codes',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    code: text().notNull().unique(),
    couponId: bigint(int8)
      .notNull()
      .references(() => coupons.id),
    /** Null for a batch's code that nobody has added. */
    memberId: text().references(toMember),
    /** Null for a batch's code, which ends with its coupon. One that was earned or bought has its own. */
    lastDay: date(),
    madeAt: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId), index().on(table.couponId, table.id)],
);
export type Code = typeof codes.$inferSelect;

/** Public codes that a member has added to their coupons. */
export const savedCoupons = schema.table(
  'saved_coupons',
  {
    memberId: text().notNull().references(toMember),
    couponId: bigint(int8)
      .notNull()
      .references(() => coupons.id),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.couponId] })],
);

export const uses = schema.table(
  'uses',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    couponId: bigint(int8)
      .notNull()
      .references(() => coupons.id),
    /** Null for the public code. */
    codeId: bigint(int8).references(() => codes.id),
    /** It counts towards the coupon's limit for one person: it was not earned or bought. */
    limited: boolean().notNull(),
    memberId: text().notNull().references(toMember),
    /** Null for an item that a store burnt. */
    paymentId: text().unique(),
    storeId: text(),
    savingSatang: bigint(int8).notNull(),
    /** Its payment ended unpaid, or was wholly refunded. */
    freed: boolean().notNull().default(false),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    uniqueIndex('uses_once')
      .on(table.codeId)
      .where(sql`not freed`),
    index().on(table.memberId, table.couponId),
    index().on(table.couponId),
  ],
);
