import { members } from '@krapao/member/server/schema';
import { sql } from 'drizzle-orm';
import { bigint, index, text, timestamp } from 'drizzle-orm/pg-core';
import { int8, payments, schema, zoned } from '../schema';

/** How much of a card's balance came from a bank card lately, and so may be spent but not sent. */
export const bankCardMoney = schema.table(
  'bank_card_money',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    accountId: bigint(int8).notNull(),
    satang: bigint(int8).notNull(),
    freeAt: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.accountId, table.freeAt), index().on(table.freeAt)],
);

/** Bank-card payments that the cardholder's bank took back. */
export const chargebacks = schema.table(
  'chargebacks',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    paymentId: text()
      .notNull()
      .unique()
      .references(() => payments.id),
    memberId: text()
      .notNull()
      .references(() => members.id),
    amountSatang: bigint(int8).notNull(),
    /** What the member's card has not yet covered. */
    owedSatang: bigint(int8).notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    index()
      .on(table.memberId)
      .where(sql`owed_satang > 0`),
  ],
);
