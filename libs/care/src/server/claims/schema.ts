import type { Asset } from '@krapao/ledger';
import { members } from '@krapao/member/server/schema';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  primaryKey,
  text,
  timestamp,
} from 'drizzle-orm/pg-core';
import { cases } from '../cases/schema';
import { int8, schema, zoned } from '../schema';

/** The money side of a scam report or a dispute. It changes under its case's lock. */
export const claims = schema.table(
  'claims',
  {
    caseId: bigint(int8)
      .primaryKey()
      .references(() => cases.id),
    journalId: bigint(int8).notNull(),
    paidAt: timestamp(zoned).notNull(),
    payerAccountId: bigint(int8).notNull(),
    /** The first receiver, or the store's owner. */
    respondentId: text()
      .notNull()
      .references(() => members.id),
    accountId: bigint(int8).notNull(),
    /** Of the amounts here, and of each hold's and step's `worth`. */
    asset: text().$type<Asset>().notNull(),
    /** Satang for 100 of the asset's hundredths, when it was reported. */
    rate: integer().notNull(),
    amount: bigint(int8).notNull(),
    /** What the trail led back to the reporter. */
    cameBack: bigint(int8).notNull().default(0),
    returned: bigint(int8).notNull().default(0),
    /** Neither held nor returned, and still to come from the respondent's account. */
    shortfall: bigint(int8).notNull().default(0),
    /** Null before anything is held, and for a debt that does not lapse. */
    holdsUntil: timestamp(zoned),
    policeReference: text(),
    paymentId: text(),
    answerBy: timestamp(zoned),
    /** The payment's own, which a dispute suspends. */
    refundableUntil: timestamp(zoned),
  },
  (table) => [
    index().on(table.respondentId),
    index('claims_short')
      .on(table.respondentId)
      .where(sql`shortfall > 0`),
    check('claims_bounded', sql`shortfall >= 0 and came_back + returned + shortfall <= amount`),
  ],
);
export type Claim = typeof claims.$inferSelect;

export const holds = schema.table(
  'holds',
  {
    /** The ledger's. */
    id: bigint(int8).primaryKey(),
    caseId: bigint(int8)
      .notNull()
      .references(() => cases.id),
    memberId: text().notNull(),
    accountId: bigint(int8).notNull(),
    asset: text().$type<Asset>().notNull(),
    amount: bigint(int8).notNull(),
    worth: bigint(int8).notNull(),
    /** 0 at the respondent. */
    hop: integer().notNull(),
    /** A store payment lies on the way to it. */
    viaSale: boolean().notNull(),
    standing: text().$type<'traced' | 'confirmed' | 'implicated'>().notNull().default('traced'),
    isTold: boolean().notNull().default(false),
    lapsesAt: timestamp(zoned).notNull(),
    outcome: text().$type<'returned' | 'released' | 'lapsed'>(),
  },
  (table) => [
    index().on(table.caseId),
    index().on(table.memberId, table.caseId),
    index('holds_live')
      .on(table.lapsesAt)
      .where(sql`outcome is null`),
  ],
);
export type CaseHold = typeof holds.$inferSelect;

/** The payments that reported money went along. */
export const steps = schema.table(
  'steps',
  {
    caseId: bigint(int8)
      .notNull()
      .references(() => cases.id),
    position: integer().notNull(),
    journalId: bigint(int8).notNull(),
    fromMemberId: text().notNull(),
    toMemberId: text().notNull(),
    hop: integer().notNull(),
    via: text().$type<'transfer' | 'sale' | 'conversion'>().notNull(),
    worth: bigint(int8).notNull(),
    /** The same in what the payer paid with, so that another report can tell what is left of it. */
    amount: bigint(int8).notNull(),
  },
  (table) => [primaryKey({ columns: [table.caseId, table.position] }), index().on(table.journalId)],
);
