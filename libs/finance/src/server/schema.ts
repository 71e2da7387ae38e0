import type { Asset } from '@krapao/ledger';
import { bigint, boolean, date, pgSchema, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';

export const schema = pgSchema('finance');

export const int8 = { mode: 'number' } as const;
export const zoned = { withTimezone: true } as const;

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
