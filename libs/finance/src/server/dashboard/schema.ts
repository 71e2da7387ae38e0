import { bigint, date, index, integer, primaryKey, text } from 'drizzle-orm/pg-core';
import { int8, schema } from '../schema';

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
