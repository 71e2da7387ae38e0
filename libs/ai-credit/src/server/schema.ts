import { members } from '@krapao/member/server/schema';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  pgSchema,
  primaryKey,
  text,
  timestamp,
} from 'drizzle-orm/pg-core';

export const schema = pgSchema('ai_credit');

const zoned = { withTimezone: true } as const;
const toMember = (): typeof members.id => members.id;

export const plans = schema.table(
  'plans',
  {
    memberId: text().primaryKey().references(toMember),
    proUntil: timestamp(zoned),
    autoRenew: boolean().notNull().default(false),
    /** The price when renewal was switched on. No renewal costs more. */
    agreedSatang: bigint({ mode: 'number' }).notNull().default(0),
  },
  (table) => [
    index()
      .on(table.proUntil)
      .where(sql`auto_renew`),
  ],
);

export const claims = schema.table(
  'claims',
  {
    memberId: text().notNull().references(toMember),
    gift: text().$type<'welcome' | 'trial'>().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.gift] })],
);

export const batches = schema.table('batches', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  name: text().notNull(),
  months: integer().notNull(),
  lastDay: date(),
  withdrawn: boolean().notNull().default(false),
  createdAt: timestamp(zoned).notNull(),
});

export const codes = schema.table(
  'codes',
  {
    /** A code is as good as money, so it is found by keyed hash and kept encrypted. */
    hash: text().primaryKey(),
    encrypted: text().notNull(),
    batchId: integer()
      .notNull()
      .references(() => batches.id),
    usedAt: timestamp(zoned),
  },
  (table) => [index().on(table.batchId)],
);
