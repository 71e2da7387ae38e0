import { accounts, holds, journals } from '@krapao/ledger/schema';
import { members } from '@krapao/member/server/schema';
import { sql } from 'drizzle-orm';
import type { Itemised } from '../contract/receipt';
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';

export const schema = pgSchema('wallet');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;

/** The balance, and whether the card is frozen, belong to its ledger account. */
export const cards = schema.table('cards', {
  memberId: text()
    .primaryKey()
    .references(() => members.id),
  cardNo: text().notNull().unique(),
  accountId: bigint(int8)
    .notNull()
    .unique()
    .references(() => accounts.id),
  openedAt: timestamp(zoned).notNull(),
  /** The card's PIN itself is one of the member's secrets. */
  pinSetAt: timestamp(zoned),
  /** Set by a closing withdrawal, together with its ledger account's status. */
  closedAt: timestamp(zoned),
  /** Others may send to it by its holder's mobile number. */
  paidByMobile: boolean().notNull().default(false),
});

export const requests = schema.table(
  'requests',
  {
    /** Random, since whoever has it may see the request and pay a share. */
    id: text().primaryKey(),
    position: bigint(int8).notNull().generatedAlwaysAsIdentity(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    note: text().notNull(),
    total: bigint(int8).notNull(),
    /** Both only where friends tick their dishes. */
    receipt: jsonb().$type<Itemised>(),
    ownTicks: integer().array(),
    createdAt: timestamp(zoned).notNull(),
    expiresAt: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.memberId, table.position),
    index().on(table.memberId, table.expiresAt),
  ],
);
export type MoneyRequest = typeof requests.$inferSelect;

export const shares = schema.table(
  'shares',
  {
    requestId: text()
      .notNull()
      .references(() => requests.id, { onDelete: 'cascade' }),
    position: integer().notNull(),
    name: text().notNull(),
    amount: bigint(int8).notNull(),
    /** An open one has expired once its request has. */
    status: text().$type<'open' | 'paid' | 'cancelled'>().notNull().default('open'),
    /** The portions of each line, for a receipt's share. */
    ticks: integer().array(),
    /** A receipt's share has its payer from the first tick. */
    payerId: text().references(() => members.id),
    transactionId: text().unique(),
    paidAt: timestamp(zoned),
  },
  (table) => [
    primaryKey({ columns: [table.requestId, table.position] }),
    index().on(table.payerId),
  ],
);
export type Share = typeof shares.$inferSelect;

export const savedReceivers = schema.table(
  'saved_receivers',
  {
    id: uuid().primaryKey(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    receiverId: text()
      .notNull()
      .references(() => members.id),
    nickname: text().notNull(),
  },
  (table) => [
    unique('saved_receivers_once').on(table.memberId, table.receiverId),
    index().on(table.receiverId),
  ],
);

export const payoutAccounts = schema.table(
  'payout_accounts',
  {
    id: uuid().primaryKey().defaultRandom(),
    position: bigint(int8).notNull().generatedAlwaysAsIdentity(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    /** Its names and number, encrypted: the number may be a citizen id. */
    beneficiary: text().notNull(),
    revision: integer().notNull().default(1),
    status: text().$type<'pending' | 'approve' | 'reject'>().notNull(),
    reason: text(),
    /**
     * What its approval rests on. `typed-name` proves nothing, so such an account is in review even
     * while it is paid to. Null on an approved one until the start-up has sorted it.
     */
    basis: text().$type<'citizen-id' | 'finance' | 'typed-name'>(),
    usableFrom: timestamp(zoned),
    /** A file that shows the account's holder. */
    pictureId: text(),
    /** The member made it their main account. */
    chosen: boolean().notNull().default(false),
    savedAt: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.memberId),
    index().on(table.status, table.position),
    index().on(table.position),
    index('payout_accounts_unreviewed')
      .on(table.position)
      .where(sql`status = 'pending' or basis = 'typed-name'`),
  ],
);

/** Outlives the account, so that removing it and adding it again does not undo the rejection. */
export const rejectedNumbers = schema.table(
  'rejected_numbers',
  {
    memberId: text()
      .notNull()
      .references(() => members.id),
    numberHash: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.numberHash] })],
);

export const payouts = schema.table(
  'payouts',
  {
    /** The reference of its hold, and so of the journal that pays it. */
    id: text().primaryKey(),
    /** What the provider knows it by, on every attempt. */
    requestId: uuid().notNull().unique('payouts_request').defaultRandom(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    holdId: bigint(int8)
      .notNull()
      .unique('payouts_hold')
      .references(() => holds.id),
    journalId: bigint(int8).references(() => journals.id),
    amount: bigint(int8).notNull(),
    fee: bigint(int8).notNull(),
    closing: boolean().notNull(),
    /** A copy, encrypted, so that a later edit of the account cannot redirect it. */
    beneficiary: text().notNull(),
    status: text().$type<'pending' | 'success' | 'fail' | 'refund'>().notNull().default('pending'),
    sends: integer().notNull().default(0),
    lastAnswer: text(),
    bankReference: text(),
    createdAt: timestamp(zoned).notNull(),
    /** It is not sent before this, so that staff can review it. */
    heldUntil: timestamp(zoned),
    stuckAt: timestamp(zoned),
    endedAt: timestamp(zoned),
  },
  (table) => [
    index().on(table.memberId),
    index().on(table.createdAt),
    index()
      .on(table.status, table.holdId)
      .where(sql`status <> 'success'`),
    index('payouts_pending')
      .on(table.createdAt)
      .where(sql`status = 'pending'`),
  ],
);

export const cardBatches = schema.table('card_batches', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  label: text().notNull(),
  cancelled: boolean().notNull().default(false),
  createdAt: timestamp(zoned).notNull(),
});

export const printedCards = schema.table(
  'printed_cards',
  {
    cardNo: text().primaryKey(),
    batchId: integer()
      .notNull()
      .references(() => cardBatches.id),
    memberId: text().references(() => members.id),
    replacedCardNo: text(),
    linkedAt: timestamp(zoned),
  },
  (table) => [index().on(table.batchId), index().on(table.memberId)],
);
