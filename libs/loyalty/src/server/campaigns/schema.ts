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
} from 'drizzle-orm/pg-core';
import type { CampaignTerms } from '../../contract';
import { audiences } from '../audiences/schema';
import { codes, coupons } from '../coupons/schema';
import { int8, schema, toMember, zoned } from '../schema';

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
