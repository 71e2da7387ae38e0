import { members } from '@krapao/member/server/schema';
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
  pgSchema,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { AudienceFilter, CampaignTerms, CouponTerms } from '../contract';

export const schema = pgSchema('loyalty');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;
const toMember = (): typeof members.id => members.id;

/** A member at the first level has no row. */
export const standings = schema.table(
  'standings',
  {
    memberId: text().primaryKey().references(toMember),
    level: integer().notNull(),
    reviewAt: timestamp(zoned).notNull(),
    /** They have been told that they fall at `reviewAt`. */
    warned: boolean().notNull().default(false),
  },
  (table) => [index().on(table.reviewAt)],
);

/** A row never changes, since campaigns are approved for it. */
export const audiences = schema.table('audiences', {
  id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
  name: text().notNull(),
  /** Null for an imported list. */
  filter: jsonb().$type<AudienceFilter>(),
  /** Of a list, so that importing it again adds nothing. */
  fingerprint: text().unique(),
  createdAt: timestamp(zoned).notNull(),
});
export type Audience = typeof audiences.$inferSelect;

export const listMembers = schema.table(
  'list_members',
  {
    audienceId: bigint(int8)
      .notNull()
      .references(() => audiences.id),
    memberId: text().notNull().references(toMember),
  },
  (table) => [
    primaryKey({ columns: [table.audienceId, table.memberId] }),
    index().on(table.memberId),
  ],
);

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

/** Its row is the lock on its budget, and on each person's cap. */
export const campaigns = schema.table(
  'campaigns',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    name: jsonb().$type<Localized>().notNull(),
    details: jsonb().$type<Localized>().notNull(),
    trigger: text().$type<CampaignTerms['trigger']>().notNull(),
    everyNth: integer(),
    firstDay: date().notNull(),
    lastDay: date().notNull(),
    weekdays: jsonb().$type<number[]>().notNull(),
    fromTime: text().notNull(),
    untilTime: text().notNull(),
    audienceId: bigint(int8).references(() => audiences.id),
    storeIds: jsonb().$type<string[]>().notNull(),
    categoryIds: jsonb().$type<number[]>().notNull(),
    minSatang: bigint(int8).notNull(),
    prize: text().$type<CampaignTerms['prize']>().notNull(),
    pointsHundredths: bigint(int8),
    multiplier: integer(),
    couponId: bigint(int8).references(() => coupons.id),
    capSatang: bigint(int8).notNull(),
    budgetSatang: bigint(int8).notNull(),
    holdsOut: boolean().notNull(),
    /** Rises with each edit of the draft, so that an approval is of what was asked. */
    revision: integer().notNull().default(0),
    /** The next three are set by the launch. A draft that was stopped has only its end. */
    holdoutBasisPoints: integer().notNull().default(0),
    startsAt: timestamp(zoned),
    endsAt: timestamp(zoned),
    spentSatang: bigint(int8).notNull().default(0),
  },
  (table) => [
    index().on(table.endsAt),
    check('campaigns_within_budget', sql`spent_satang between 0 and budget_satang`),
  ],
);
export type Campaign = typeof campaigns.$inferSelect;

/** Whoever has set a campaign off, whether it rewarded them or held them out. */
export const entrants = schema.table(
  'entrants',
  {
    campaignId: bigint(int8)
      .notNull()
      .references(() => campaigns.id),
    memberId: text().notNull().references(toMember),
    heldOut: boolean().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.campaignId, table.memberId] }),
    index().on(table.memberId),
  ],
);

export const stamps = schema.table(
  'stamps',
  {
    paymentId: text().notNull(),
    campaignId: bigint(int8)
      .notNull()
      .references(() => campaigns.id),
    memberId: text().notNull().references(toMember),
  },
  (table) => [
    primaryKey({ columns: [table.paymentId, table.campaignId] }),
    index().on(table.memberId, table.campaignId),
  ],
);

export const awards = schema.table(
  'awards',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    /** Null for a level's multiplier. */
    campaignId: bigint(int8).references(() => campaigns.id),
    memberId: text().notNull().references(toMember),
    /** What it is for, as `birthday:2026`. A person gets one for each, of a campaign. */
    occasion: text().notNull(),
    /** The payment whose end of refunds it waits for. */
    paymentId: text(),
    /** What that payment counted for at first, and the points that this earned. */
    onSatang: bigint(int8).notNull(),
    fullHundredths: bigint(int8).notNull(),
    /** After refunds. */
    hundredths: bigint(int8).notNull(),
    costSatang: bigint(int8).notNull(),
    codeId: bigint(int8).references(() => codes.id),
    status: text().$type<'pending' | 'given' | 'cancelled'>().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.memberId, table.campaignId),
    index().on(table.campaignId),
    index().on(table.paymentId),
  ],
);
export type Award = typeof awards.$inferSelect;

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
