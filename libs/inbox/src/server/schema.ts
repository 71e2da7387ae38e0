import type { Notice } from '@krapao/member/server';
import { members } from '@krapao/member/server/schema';
import type { AppLink, Language, Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import type { BroadcastState } from '../contract/broadcasts';
import type { OptionalKind } from '../contract/notices';

export const schema = pgSchema('inbox');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;

export const notices = schema.table(
  'notices',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    kind: text().$type<Notice['kind']>().notNull(),
    text: jsonb().$type<Localized>().notNull(),
    link: text().$type<AppLink>(),
    /** Of a receipt: in hundredths, and whether it was a transfer. */
    amount: bigint(int8),
    isTransfer: boolean().notNull().default(false),
    unread: boolean().notNull().default(true),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.memberId, table.id),
    index('notices_unread')
      .on(table.memberId)
      .where(sql`unread`),
    index('notices_receipts')
      .on(table.memberId, table.at)
      .where(sql`amount is not null`),
  ],
);

export const preferences = schema.table('preferences', {
  memberId: text()
    .primaryKey()
    .references(() => members.id),
  muted: jsonb().$type<OptionalKind[]>().notNull().default([]),
  /** The LINE account that may be told the balance. A new account must be allowed anew. */
  balanceTo: text(),
});

/** One row: LINE's figures when it was last asked, and what we have sent since. */
export const quota = schema.table('quota', {
  isOnlyRow: boolean().primaryKey().default(true),
  most: integer(),
  used: integer().notNull(),
  checkedAt: timestamp(zoned).notNull(),
  /** The month and level of the last alert. */
  alerted: text(),
});

/** The webhook's events that we have had, so that a repeat changes nothing. */
export const chatEvents = schema.table(
  'chat_events',
  {
    id: text().primaryKey(),
    handled: boolean().notNull().default(false),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.at)],
);

export const followers = schema.table('followers', {
  lineUserId: text().primaryKey(),
  isFollowing: boolean().notNull(),
  /** By LINE's clock, which orders events that arrive out of order. */
  changedAt: timestamp(zoned).notNull(),
});

/** What a member typed that we had no answer to, for as long as they can hand it to staff or unsend it. */
export const questions = schema.table(
  'questions',
  {
    /** LINE's id of the message. */
    id: text().primaryKey(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    /** Encrypted. Null once it is in a case, or unsent. */
    text: text(),
    /** Its place in that case. */
    entryId: bigint(int8),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId), index().on(table.at)],
);

/** Each publication of the rich menus. The newest that has its menus is in force. */
export const menuEditions = schema.table('menu_editions', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  guestMenuId: text(),
  memberMenuId: text(),
  /** A hash of what was drawn, which tells when the brand has changed since. */
  fingerprint: text(),
  /** When the last member had been linked. */
  publishedAt: timestamp(zoned),
});

export const broadcasts = schema.table(
  'broadcasts',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    revision: integer().notNull().default(1),
    title: jsonb().$type<Localized>().notNull(),
    body: jsonb().$type<Localized>().notNull(),
    button: jsonb().$type<Localized>().notNull(),
    link: text().$type<AppLink>().notNull(),
    audienceId: bigint(int8),
    state: text().$type<BroadcastState>().notNull().default('draft'),
    sendAt: timestamp(zoned),
    /** Members are gone through in order of id. This is the last one who was looked at. */
    reachedId: text().notNull().default(''),
    sent: integer().notNull().default(0),
  },
  (table) => [
    index('broadcasts_due')
      .on(table.sendAt)
      .where(sql`state in ('scheduled', 'sending')`),
  ],
);
export type Broadcast = typeof broadcasts.$inferSelect;

/** One multicast that LINE has not been seen to accept. It is stored first, and sent under its own id. */
export const batches = schema.table(
  'batches',
  {
    retryKey: uuid().primaryKey().defaultRandom(),
    broadcastId: bigint(int8)
      .notNull()
      .references(() => broadcasts.id),
    language: text().$type<Language>().notNull(),
    audience: jsonb().$type<string[]>().notNull(),
    madeAt: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.broadcastId)],
);
export type Batch = typeof batches.$inferSelect;

export const recipients = schema.table(
  'recipients',
  {
    broadcastId: bigint(int8)
      .notNull()
      .references(() => broadcasts.id),
    memberId: text()
      .notNull()
      .references(() => members.id),
    sentAt: timestamp(zoned).notNull(),
    clickedAt: timestamp(zoned),
    optedOut: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.broadcastId, table.memberId] }),
    index().on(table.memberId),
  ],
);
