import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  text,
  timestamp,
  unique,
} from 'drizzle-orm/pg-core';
import { int8, schema, zoned } from '../schema';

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
