import type { Localized } from '@krapao/protocol';
import { bigint, date, jsonb, primaryKey, text, timestamp, unique } from 'drizzle-orm/pg-core';
import { int8, schema, zoned } from '../schema';

export const reconciliations = schema.table('reconciliations', {
  day: date().primaryKey(),
  checked: bigint(int8).notNull(),
  oursSatang: bigint(int8).notNull(),
  theirsSatang: bigint(int8).notNull(),
  /** Null on a day whose payouts were added to the two above. */
  oursOutSatang: bigint(int8),
  theirsOutSatang: bigint(int8),
  /** On members' cards at the end of the day, and in refunds not yet sent. */
  owedSatang: bigint(int8).notNull(),
  ranAt: timestamp(zoned).notNull(),
});

export const exceptions = schema.table(
  'exceptions',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    day: date().notNull(),
    book: jsonb().$type<Localized>().notNull(),
    reference: text().notNull(),
    kind: text().$type<'missing_here' | 'missing_there' | 'wrong_amount' | 'unchecked'>().notNull(),
    oursSatang: bigint(int8).notNull(),
    theirsSatang: bigint(int8),
    resolution: text(),
  },
  (table) => [unique('exceptions_once').on(table.day, table.reference, table.kind)],
);

/** What a reconciliation that is under way has heard so far. */
export const checkedLines = schema.table(
  'checked_lines',
  {
    run: text().notNull(),
    reference: text().notNull(),
    line: jsonb()
      .$type<{ reference: string; oursSatang: number; theirsSatang: number | null }>()
      .notNull(),
    checkedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.run, table.reference] })],
);
