import type { Asset } from '@krapao/ledger';
import type { Turn } from '@krapao/media/contract';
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
  real,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { CaseKind, CaseStatus } from '../contract';

export const schema = pgSchema('care');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;

export const cases = schema.table(
  'cases',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity({ startWith: 100_001 }),
    kind: text().$type<CaseKind>().notNull(),
    status: text().$type<CaseStatus>().notNull(),
    /** Its reporter, or whom a rule or a list hit. */
    memberId: text()
      .notNull()
      .references(() => members.id),
    transactionId: text(),
    /** A rule's name, a list's entry, or `chat`. An entry opens one case for a member, ever. */
    cause: text(),
    why: jsonb().$type<Localized>(),
    /** The member of staff who owns it. */
    staffId: uuid(),
    openedAt: timestamp(zoned).notNull(),
    /** A rule's case holds withdrawals until then. */
    dueAt: timestamp(zoned).notNull(),
    reviewedAt: timestamp(zoned),
    closedAt: timestamp(zoned),
  },
  (table) => [
    index().on(table.memberId, table.id),
    index().on(table.status, table.id),
    index().on(table.kind, table.id),
    uniqueIndex('cases_claimed_once')
      .on(table.transactionId)
      .where(sql`kind in ('scam', 'dispute')`),
    uniqueIndex('cases_matched_once')
      .on(table.memberId, table.cause)
      .where(sql`kind = 'screening'`),
  ],
);
export type Case = typeof cases.$inferSelect;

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

export const messages = schema.table(
  'messages',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    caseId: bigint(int8)
      .notNull()
      .references(() => cases.id),
    /** Each party has a thread of their own with staff. A note is in none. */
    memberId: text(),
    /** Null where the member wrote it. */
    staffId: uuid(),
    text: text().notNull(),
    pictureIds: jsonb().$type<string[]>().notNull().default([]),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.caseId, table.id), index().on(table.memberId)],
);

export const notes = schema.table(
  'notes',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    staffId: uuid().notNull(),
    text: text().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId, table.at)],
);

// Every payment writes the next four, so they do without foreign keys, each of which would lock a member's row.

export const notices = schema.table(
  'notices',
  {
    memberId: text().notNull(),
    text: jsonb().$type<Localized>().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId, table.at)],
);

/** What left, by Bangkok day. */
export const days = schema.table(
  'days',
  { memberId: text().notNull(), day: text().notNull(), satang: bigint(int8).notNull() },
  (table) => [primaryKey({ columns: [table.memberId, table.day] })],
);

export const payees = schema.table(
  'payees',
  { memberId: text().notNull(), payeeId: text().notNull(), firstAt: timestamp(zoned).notNull() },
  (table) => [primaryKey({ columns: [table.memberId, table.payeeId] }), index().on(table.payeeId)],
);

/** The outflows that rules look at. */
export const movements = schema.table(
  'movements',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    memberId: text().notNull(),
    toMemberId: text(),
    kind: text().$type<'transfer' | 'withdrawal' | 'payment'>().notNull(),
    satang: bigint(int8).notNull(),
    /** The part that promotional points or the operator's coupon paid at a store. */
    promoSatang: bigint(int8).notNull(),
    /** The payer first paid this member in the last few days. */
    isNew: boolean().notNull(),
    isJudged: boolean().notNull().default(false),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.memberId, table.at),
    index().on(table.toMemberId, table.at),
    index().on(table.at),
    index('movements_unjudged')
      .on(table.id)
      .where(sql`not is_judged`),
  ],
);

/** A limit that the member chose. Without a row they have the most that they may. */
export const limits = schema.table('limits', {
  memberId: text()
    .primaryKey()
    .references(() => members.id),
  satang: bigint(int8).notNull(),
});

export const faceChecks = schema.table(
  'face_checks',
  {
    id: uuid().primaryKey().defaultRandom(),
    position: bigint(int8).notNull().generatedAlwaysAsIdentity(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    status: text().$type<'begun' | 'review' | 'passed' | 'failed' | 'used'>().notNull(),
    turns: jsonb().$type<Turn[]>().notNull(),
    frameIds: jsonb().$type<string[]>().notNull().default([]),
    score: real(),
    begunAt: timestamp(zoned).notNull(),
    usableUntil: timestamp(zoned),
  },
  (table) => [index().on(table.memberId, table.position), index().on(table.status, table.position)],
);

/** People and bodies on a sanctions list. */
export const listed = schema.table(
  'listed',
  {
    list: text().$type<'un' | 'thai'>().notNull(),
    reference: text().notNull(),
    name: text().notNull(),
    born: text().notNull(),
    /** Their normalised names and numbers. */
    marks: text().array().notNull(),
    importedAt: timestamp(zoned).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.list, table.reference] }),
    index().using('gin', table.marks),
  ],
);
