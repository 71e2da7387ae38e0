import { readView } from '@krapao/db/read-view';
import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  bigint,
  check,
  index,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  unique,
} from 'drizzle-orm/pg-core';
import type { Reason } from './terms';

export const schema = pgSchema('ledger');

export type Asset = 'baht' | 'points' | 'credit';

/** What a statement shows of a journal, kept as it was on the day. */
export interface JournalDetails {
  note?: string;
  from?: Party;
  to?: Party;
}

export interface Party {
  name: { th: string; en: string };
  /** A masked card, account or member number. */
  number?: string;
}

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;

export const accounts = schema.table(
  'accounts',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    asset: text().$type<Asset>().notNull(),
    /** Null for the operator's system accounts, which may go negative and cache no balance. */
    ownerId: text(),
    name: text().notNull(),
    /** Tells apart an owner's accounts of one name, such as the balances of their stores. */
    branch: text().notNull().default(''),
    /** `retired` is closed to new business, but may still have a hold, and may open again. */
    status: text().$type<'open' | 'frozen' | 'retired' | 'closed'>().notNull().default('open'),
    balance: bigint(int8).notNull().default(0),
    held: bigint(int8).notNull().default(0),
  },
  (table) => [
    unique('accounts_identity')
      .on(table.ownerId, table.asset, table.name, table.branch)
      .nullsNotDistinct(),
    check('accounts_never_overdrawn', sql`held >= 0 and balance >= held`),
  ],
);

export const journals = schema.table('journals', {
  id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
  /** The id that members see. It cannot be guessed. */
  reference: text().notNull().unique(),
  reason: text().notNull(),
  /** What caused it, such as `order:42`. */
  source: text(),
  details: jsonb().$type<JournalDetails>().notNull(),
  reversesId: bigint(int8)
    .unique('journals_reversed_once')
    .references((): AnyPgColumn => journals.id),
  at: timestamp(zoned).notNull(),
});

export const entries = schema.table(
  'entries',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    journalId: bigint(int8)
      .notNull()
      .references(() => journals.id),
    // No foreign keys to accounts: they would lock a system account's row on every posting.
    accountId: bigint(int8).notNull(),
    otherAccountId: bigint(int8).notNull(),
    amount: bigint(int8).notNull(),
    /** Null on a system account. */
    balanceAfter: bigint(int8),
    reason: text().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.accountId, table.at, table.id),
    index().on(table.journalId),
    // Only a system account's entries have no balance, and they are added up from its snapshot on.
    index('entries_since_snapshot')
      .on(table.accountId, table.id)
      .where(sql`balance_after is null`),
  ],
);

/** Which journal gives back all or part of which. The earlier one's state is read from this. */
export const undoings = schema.table(
  'undoings',
  {
    journalId: bigint(int8)
      .primaryKey()
      .references(() => journals.id),
    undoneId: bigint(int8)
      .notNull()
      .references(() => journals.id),
  },
  (table) => [index().on(table.undoneId)],
);

export const holds = schema.table(
  'holds',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    /** The journal that posts the hold takes this reference over. */
    reference: text().notNull().unique(),
    accountId: bigint(int8)
      .notNull()
      .references(() => accounts.id),
    amount: bigint(int8).notNull(),
    /** The part of `amount` that will be a fee. */
    fee: bigint(int8).notNull().default(0),
    /** `spend` is on its way out. `lock` only keeps value unusable for a while, as with a bonus. */
    kind: text().$type<'spend' | 'lock'>().notNull().default('spend'),
    status: text().$type<'reserved' | 'posted' | 'voided' | 'expired'>().notNull(),
    reason: text().$type<Reason>().notNull(),
    source: text(),
    details: jsonb().$type<JournalDetails>().notNull(),
    at: timestamp(zoned).notNull(),
    expiresAt: timestamp(zoned),
  },
  (table) => [
    index().on(table.accountId, table.at),
    // A statement shows these, and would otherwise pass over every posted hold to find them.
    index('holds_unposted')
      .on(table.accountId, table.at)
      .where(sql`kind = 'spend' and status <> 'posted'`),
    index()
      .on(table.expiresAt)
      .where(sql`status = 'reserved'`),
    check('holds_positive', sql`amount > 0`),
  ],
);

/** A system account's balance over its entries up to and including `throughEntryId`. */
export const snapshots = schema.table('snapshots', {
  accountId: bigint(int8)
    .primaryKey()
    .references(() => accounts.id),
  throughEntryId: bigint(int8).notNull(),
  balance: bigint(int8).notNull(),
});

/** What each owned account took in and paid out, over the journals up to `totalledThrough`. */
export const monthTotals = schema.table(
  'month_totals',
  {
    accountId: bigint(int8).notNull(),
    /** `YYYY-MM` in Bangkok. */
    month: text().notNull(),
    entriesIn: bigint(int8).notNull(),
    entriesOut: bigint(int8).notNull(),
    journalsIn: bigint(int8).notNull(),
    journalsOut: bigint(int8).notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.month] })],
);

/** One row. */
export const totalledThrough = schema.table('totalled_through', {
  journalId: bigint(int8).primaryKey(),
});

// What other libraries may read. A system account's `balance` is always 0 here: use `readAccount`.
export const accountsView = readView(schema, accounts, [
  'id',
  'asset',
  'ownerId',
  'name',
  'status',
  'balance',
  'held',
]);
export const journalsView = readView(schema, journals, [
  'id',
  'reference',
  'reason',
  'source',
  'details',
  'reversesId',
  'at',
]);
export const entriesView = readView(schema, entries, [
  'id',
  'journalId',
  'accountId',
  'otherAccountId',
  'amount',
  'balanceAfter',
  'reason',
  'at',
]);
export const holdsView = readView(schema, holds, [
  'id',
  'accountId',
  'amount',
  'fee',
  'status',
  'reason',
  'details',
  'reference',
]);
