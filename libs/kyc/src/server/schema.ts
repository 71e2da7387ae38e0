import type { Turn } from '@krapao/media/contract';
import { members } from '@krapao/member/server/schema';
import { accounts } from '@krapao/staff/server/schema';
import { sql } from 'drizzle-orm';
import {
  bigint,
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  real,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Status } from '../contract';
import type { Risk } from '../contract/review';

export const schema = pgSchema('kyc');

const zoned = { withTimezone: true } as const;

export interface Frame {
  turn: Turn;
  fileId: string;
}

/** Every change to a member's rows in this schema is made under the lock on their member row. */
/** Digits that sort those that wait first, by deadline and then by age, and the others newest first. */
export const queuePosition = sql`((
  coalesce(replace(due_on, '-', '') || lpad(submitted_ms::text, 14, '0'),
           '99999999' || (99999999999999 - submitted_ms)::text)
  || cases.member_id) collate "C")`;

export const cases = schema.table(
  'cases',
  {
    memberId: text()
      .primaryKey()
      .references(() => members.id),
    status: text().$type<Status>().notNull(),
    /** Counts the changes of status. */
    revision: integer().notNull().default(0),
    /** Of the latest submission, and 0 before the first. */
    version: integer().notNull().default(0),
    /** Encrypted. */
    draft: text(),
    draftSavedAt: timestamp(zoned),
    /** The head turns that the next submission will carry. */
    frames: jsonb().$type<Frame[]>(),
    dueOn: text(),
    risk: text().$type<Risk>(),
    claimedBy: uuid().references(() => accounts.id),
    claimedUntil: timestamp(zoned),
    /** A trigger copies these two from the latest submission, so that an index can order and find cases by them. */
    submittedMs: bigint({ mode: 'number' }),
    documentExpiresOn: text(),
  },
  (table) => [
    index().on(table.status, table.dueOn),
    index('cases_in_turn').on(queuePosition),
    index('cases_of_status_in_turn').on(table.status, queuePosition),
    index()
      .on(table.documentExpiresOn)
      .where(sql`status = 'success'`),
    index()
      .on(table.draftSavedAt)
      .where(sql`draft_saved_at is not null`),
  ],
);

export const submissions = schema.table(
  'submissions',
  {
    memberId: text()
      .notNull()
      .references(() => cases.memberId),
    version: integer().notNull(),
    /** Encrypted. */
    form: text().notNull(),
    frames: jsonb().$type<Frame[]>().notNull(),
    identityHash: text().notNull(),
    /** Null for a lifelong card. */
    expiresOn: text(),
    /** From 0 to 100, and null when the faces were not compared. */
    faceScore: real(),
    submittedAt: timestamp(zoned).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.memberId, table.version] }),
    index().on(table.identityHash),
  ],
);

export const decisions = schema.table(
  'decisions',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    memberId: text()
      .notNull()
      .references(() => cases.memberId),
    version: integer().notNull(),
    status: text().$type<Status>().notNull(),
    /** Null when the document's expiry decided. */
    staffId: uuid().references(() => accounts.id),
    /** Encrypted, since an officer's words may quote the document. */
    grounds: text().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId)],
);

export const livenessLinks = schema.table('liveness_links', {
  /** Of the link's token, and once that is spent, of the pass. */
  secretHash: text().primaryKey(),
  memberId: text()
    .notNull()
    .references(() => members.id),
  /** Null until the token is spent. */
  turns: jsonb().$type<Turn[]>(),
  expiresAt: timestamp(zoned).notNull(),
});

/** Days off that staff add to the calendar's. */
export const holidays = schema.table('holidays', {
  day: text().primaryKey(),
  name: text().notNull(),
});
