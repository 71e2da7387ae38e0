import { members } from '@krapao/member/server/schema';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  unique,
} from 'drizzle-orm/pg-core';
import type { BonusReceiver, EntryType, Trigger } from '../contract';

export const schema = pgSchema('points');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;
const toMember = (): typeof members.id => members.id;

/** A row for each change. A payment goes by the rows that were in force when it settled. */
export const plans = schema.table('plans', {
  id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
  plan: text().notNull(),
  effectiveFrom: timestamp(zoned).notNull(),
  name: jsonb().$type<Localized>().notNull(),
  trigger: text().$type<Trigger>(),
  receiver: text().$type<BonusReceiver>().notNull(),
  rateBasisPoints: integer().notNull(),
});

export const bots = schema.table(
  'bots',
  {
    code: text().primaryKey(),
    memberId: text().notNull().references(toMember),
    createdAt: timestamp(zoned).notNull(),
    expiresAt: timestamp(zoned).notNull(),
    autoRenew: boolean().notNull().default(false),
    /** The offer when renewal was switched on. No renewal is dearer or shorter. */
    agreedHundredths: bigint(int8).notNull().default(0),
    agreedDays: bigint(int8).notNull().default(0),
  },
  (table) => [
    index().on(table.memberId),
    index()
      .on(table.expiresAt)
      .where(sql`auto_renew`),
  ],
);

/** What we have heard of a payment. Its events come in any order, and only ever add to this. */
export const sales = schema.table('sales', {
  paymentId: text().primaryKey(),
  sellerRef: text().notNull(),
  refundedBonusSatang: bigint(int8).notNull(),
  final: boolean().notNull(),
});

export const bonuses = schema.table(
  'bonuses',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    paymentId: text()
      .notNull()
      .references(() => sales.paymentId),
    plan: text().notNull(),
    memberId: text().notNull().references(toMember),
    receiver: text().$type<BonusReceiver>().notNull(),
    /** The direct friend whose purchase or store earned it. */
    friendMemberId: text().references(toMember),
    botCode: text().references(() => bots.code),
    rateBasisPoints: integer().notNull(),
    satangPerPoint: integer().notNull(),
    /** In hundredths, less what was taken back. */
    amount: bigint(int8).notNull(),
    /** Keeps `amount` unusable until the payment is final. */
    holdId: bigint(int8),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    unique('bonuses_once').on(table.paymentId, table.plan),
    index().on(table.memberId, table.at),
    check('bonuses_not_negative', sql`amount >= 0`),
  ],
);

/** The sums of `bonuses`, which a trigger keeps, so that a report reads a row a month. */
export const bonusMonths = schema.table(
  'bonus_months',
  {
    memberId: text().notNull().references(toMember),
    plan: text().notNull(),
    /** `YYYY-MM` in Bangkok. */
    month: text().notNull(),
    amount: bigint(int8).notNull(),
    onHold: bigint(int8).notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.plan, table.month] })],
);

/** Earned by a member who is not verified yet. */
export const waitingRewards = schema.table(
  'waiting_rewards',
  {
    key: text().notNull(),
    memberId: text().notNull().references(toMember),
    name: jsonb().$type<Localized>().notNull(),
    amountHundredths: bigint(int8).notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.key] })],
);

export const rewards = schema.table(
  'rewards',
  { key: text().notNull(), memberId: text().notNull().references(toMember) },
  (table) => [primaryKey({ columns: [table.memberId, table.key] })],
);

/** The members that came by import, with the balance that the old system gave for them. */
export const oldMembers = schema.table('old_members', {
  memberId: text().primaryKey().references(toMember),
  points: bigint(int8).notNull(),
});

export const oldHistory = schema.table(
  'old_history',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    memberId: text().notNull().references(toMember),
    at: timestamp(zoned).notNull(),
    type: text().$type<EntryType>().notNull(),
    amount: bigint(int8).notNull(),
    note: text().notNull(),
    /** Tells apart rows of one file that are alike, so that importing it again adds none. */
    repeat: integer().notNull(),
  },
  (table) => [
    unique('old_history_once').on(
      table.memberId,
      table.at,
      table.type,
      table.amount,
      table.note,
      table.repeat,
    ),
  ],
);
