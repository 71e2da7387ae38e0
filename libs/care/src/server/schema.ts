import { members } from '@krapao/member/server/schema';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';

export const schema = pgSchema('care');

export const int8 = { mode: 'number' } as const;
export const zoned = { withTimezone: true } as const;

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
