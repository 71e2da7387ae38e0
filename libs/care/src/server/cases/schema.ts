import { members } from '@krapao/member/server/schema';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import { bigint, index, jsonb, text, timestamp, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { CaseKind, CaseStatus } from '../../contract';
import { int8, schema, zoned } from '../schema';

export const cases = schema.table(
  'cases',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity({ startWith: 100_001 }),
    kind: text().$type<CaseKind>().notNull(),
    status: text().$type<CaseStatus>().notNull(),
    /** Its reporter, or whom a rule or a list hit. */
    memberId: text()
      .notNull()
      .references(() => members.id),
    transactionId: text(),
    /** A rule's name, a list's entry, or `chat`. An entry opens one case for a member, ever. */
    cause: text(),
    why: jsonb().$type<Localized>(),
    /** The member of staff who owns it. */
    staffId: uuid(),
    openedAt: timestamp(zoned).notNull(),
    /** A rule's case holds withdrawals until then. */
    dueAt: timestamp(zoned).notNull(),
    reviewedAt: timestamp(zoned),
    closedAt: timestamp(zoned),
  },
  (table) => [
    index().on(table.memberId, table.id),
    index().on(table.status, table.id),
    index().on(table.kind, table.id),
    uniqueIndex('cases_claimed_once')
      .on(table.transactionId)
      .where(sql`kind in ('scam', 'dispute')`),
    uniqueIndex('cases_matched_once')
      .on(table.memberId, table.cause)
      .where(sql`kind = 'screening'`),
  ],
);
export type Case = typeof cases.$inferSelect;

export const messages = schema.table(
  'messages',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    caseId: bigint(int8)
      .notNull()
      .references(() => cases.id),
    /** Each party has a thread of their own with staff. A note is in none. */
    memberId: text(),
    /** Null where the member wrote it. */
    staffId: uuid(),
    text: text().notNull(),
    pictureIds: jsonb().$type<string[]>().notNull().default([]),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.caseId, table.id), index().on(table.memberId)],
);
