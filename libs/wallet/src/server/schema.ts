import { accounts } from '@krapao/ledger/schema';
import { members } from '@krapao/member/server/schema';
import { bigint, pgSchema, text, timestamp } from 'drizzle-orm/pg-core';

export const schema = pgSchema('wallet');

/** The balance, and whether the card is frozen, belong to its ledger account. */
export const cards = schema.table('cards', {
  memberId: text()
    .primaryKey()
    .references(() => members.id),
  cardNo: text().notNull().unique(),
  accountId: bigint({ mode: 'number' })
    .notNull()
    .unique()
    .references(() => accounts.id),
  openedAt: timestamp({ withTimezone: true }).notNull(),
});
