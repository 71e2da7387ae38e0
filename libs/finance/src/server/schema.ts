import type { Asset } from '@krapao/ledger';
import { members } from '@krapao/member/server/schema';
import type { Issuer } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { MembersDocument } from '../contract';

export const schema = pgSchema('finance');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;

/** How far each reader of the ledger has come. */
export const marks = schema.table('marks', {
  reader: text().$type<'totals' | 'tax'>().primaryKey(),
  throughEntryId: bigint(int8).notNull(),
});

/** What moved in a day between two kinds of account. Its size follows the days, and not the entries. */
export const totals = schema.table(
  'totals',
  {
    day: date().notNull(),
    asset: text().$type<Asset>().notNull(),
    reason: text().notNull(),
    fromName: text().notNull(),
    fromOwned: boolean().notNull(),
    toName: text().notNull(),
    toOwned: boolean().notNull(),
    amount: bigint(int8).notNull(),
    /** Where to look for its entries. */
    firstEntryId: bigint(int8).notNull(),
    lastEntryId: bigint(int8).notNull(),
  },
  (table) => [
    primaryKey({
      name: 'totals_key',
      columns: [
        table.day,
        table.asset,
        table.reason,
        table.fromName,
        table.fromOwned,
        table.toName,
        table.toOwned,
      ],
    }),
  ],
);

/** The days on which a member paid or sent something. */
export const activeDays = schema.table(
  'active_days',
  {
    memberId: text().notNull(),
    day: date().notNull(),
    /** Their last such day before it. Null only until it is counted. */
    previousDay: date(),
  },
  (table) => [
    primaryKey({ columns: [table.memberId, table.day] }),
    index().on(table.day, table.memberId),
  ],
);

/** A member counts once in any range: on the day whose previous one lies before that range. */
export const activeCounts = schema.table(
  'active_counts',
  { day: date().notNull(), previousDay: date().notNull(), members: integer().notNull() },
  (table) => [primaryKey({ columns: [table.day, table.previousDay] })],
);

/** How much of an account's AI credit nobody paid for. */
export const freeCredit = schema.table('free_credit', {
  accountId: bigint(int8).primaryKey(),
  hundredths: bigint(int8).notNull(),
});

export const creditUses = schema.table(
  'credit_uses',
  {
    entryId: bigint(int8).primaryKey(),
    day: date().notNull(),
    paid: bigint(int8).notNull(),
    free: bigint(int8).notNull(),
  },
  (table) => [index().on(table.day, table.entryId)],
);

export const creditDays = schema.table('credit_days', {
  day: date().primaryKey(),
  paid: bigint(int8).notNull(),
  free: bigint(int8).notNull(),
});

export const accountCodes = schema.table(
  'account_codes',
  { asset: text().$type<Asset>().notNull(), account: text().notNull(), code: text().notNull() },
  (table) => [primaryKey({ columns: [table.asset, table.account] })],
);

export const closings = schema.table('closings', {
  month: text().primaryKey(),
  /** An entry after `throughEntryId` counts on this day at the earliest, whatever its own date. */
  openFrom: date().notNull(),
  throughEntryId: bigint(int8).notNull(),
  closedAt: timestamp(zoned).notNull(),
  askedBy: text().notNull(),
  approvedBy: text().notNull(),
});

export const statements = schema.table('statements', {
  id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
  firstDay: date().notNull(),
  lastDay: date().notNull(),
  /** The bank's balance before its first line. */
  openingSatang: bigint(int8).notNull(),
  lines: integer().notNull(),
  importedAt: timestamp(zoned).notNull(),
  importedBy: text().notNull(),
});

export const bankLines = schema.table(
  'bank_lines',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    statementId: bigint(int8)
      .notNull()
      .references(() => statements.id),
    day: date().notNull(),
    /** Negative where it left the bank. */
    amountSatang: bigint(int8).notNull(),
    /** Among the day's lines of that amount. By these three, overlapping statements add a line once. */
    nth: integer().notNull(),
    /** Encrypted, since it names payers. */
    sealedText: text().notNull(),
    state: text().$type<'open' | 'matched' | 'explained'>().notNull().default('open'),
    /** What a provider kept of it or added to it, or all of it where it is a fee. */
    feeSatang: bigint(int8).notNull().default(0),
  },
  (table) => [
    unique('bank_lines_once').on(table.day, table.amountSatang, table.nth),
    index().on(table.statementId),
    index('bank_lines_open')
      .on(table.day, table.id)
      .where(sql`state = 'open'`),
  ],
);

/** The ledger's entries that the bank's statement must show. */
export const bankItems = schema.table(
  'bank_items',
  {
    entryId: bigint(int8).primaryKey(),
    day: date().notNull(),
    account: text().notNull(),
    /** Negative where it leaves the bank. */
    amountSatang: bigint(int8).notNull(),
    reference: text().notNull(),
    source: text(),
    lineId: bigint(int8).references(() => bankLines.id),
    /** Its line's day. */
    bankedOn: date(),
    explained: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.lineId),
    index().on(table.bankedOn),
    index('bank_items_open')
      .on(table.day, table.entryId)
      .where(sql`line_id is null and not explained`),
  ],
);

/** A counter, since a sequence leaves a gap when its transaction rolls back. */
export const serials = schema.table('serials', {
  series: text().primaryKey(),
  last: integer().notNull(),
  /** Numbers that were given after a backup, whose documents a restore did not bring back. */
  lost: integer().notNull().default(0),
});

/** Every tax document, with those that sellers issue themselves. A row never changes. */
export const documents = schema.table(
  'documents',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    number: text().notNull().unique(),
    series: text().notNull(),
    serial: integer().notNull(),
    kind: text().$type<MembersDocument['kind']>().notNull(),
    /** Null where its seller shows it to the buyer. */
    memberId: text().references(() => members.id),
    /** The income that its VAT comes out of. */
    account: text().notNull(),
    /** The sale's journal, by its reference and its source. */
    reference: text(),
    source: text(),
    /** The number that it replaces or credits. */
    cites: text(),
    description: jsonb().$type<Localized>().notNull(),
    issuer: jsonb().$type<Issuer>().notNull(),
    /** Encrypted, since a person's tax id is their citizen id. */
    sealedBuyer: text(),
    vatBasisPoints: integer(),
    totalSatang: bigint(int8).notNull(),
    vatSatang: bigint(int8).notNull(),
    /** How it counts in the report: -1 for a credit note, and 0 where it replaces another. */
    sign: integer().$type<1 | 0 | -1>().notNull(),
    day: date().notNull(),
    issuedAt: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.day, table.series, table.serial),
    index().on(table.memberId, table.id),
    index().on(table.reference),
    index().on(table.source),
    index().on(table.cites),
    uniqueIndex('documents_replaced_once')
      .on(table.cites)
      .where(sql`sign = 0`),
  ],
);
export type TaxDocument = typeof documents.$inferSelect;

/** Stores' fees, less those given back, until their month's invoice. */
export const accruedFees = schema.table(
  'accrued_fees',
  {
    month: text().notNull(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    vatBasisPoints: integer().notNull(),
    satang: bigint(int8).notNull(),
  },
  (table) => [primaryKey({ columns: [table.month, table.memberId, table.vatBasisPoints] })],
);
