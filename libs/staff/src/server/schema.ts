import { readView } from '@krapao/db/read-view';
import type { Localized, StaffRole } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';

export const schema = pgSchema('staff');

const zoned = { withTimezone: true } as const;

export const accounts = schema.table('accounts', {
  id: uuid().primaryKey().defaultRandom(),
  username: text().notNull().unique(),
  name: text().notNull(),
  roles: jsonb().$type<StaffRole[]>().notNull(),
  disabled: boolean().notNull().default(false),
  /** Null until the invitation is accepted. */
  passwordHash: text(),
  /** Encrypted. */
  totpKey: text().notNull(),
  /** The 30-second step of the last code accepted. Only a later one is accepted next. */
  totpStep: integer().notNull().default(0),
  /** The SHA-256 of the invitation's token. */
  invitation: text().unique(),
  invitationExpiresAt: timestamp(zoned),
  /** Who was given the link of the last invitation. */
  invitedBy: uuid(),
  /** Who approved it, and was given its code. The link is useless without one. */
  approvedBy: uuid(),
  invitedAt: timestamp(zoned),
  tries: integer().notNull().default(0),
  lockedUntil: timestamp(zoned),
  createdAt: timestamp(zoned).notNull(),
  lastLoginAt: timestamp(zoned),
});

/** What other libraries may join, to say who did something. */
export const accountsView = readView(schema, accounts, ['id', 'username', 'name']);

export const sessions = schema.table(
  'sessions',
  {
    /** The SHA-256 of the token. */
    id: text().primaryKey(),
    staffId: uuid()
      .notNull()
      .references(() => accounts.id),
    startedAt: timestamp(zoned).notNull(),
    lastSeenAt: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.staffId)],
);

/** A trigger keeps it append-only. */
/** What the audit log is searched by: the subject, and the details without their keys. */
export const auditText = sql`subject || ' ' || regexp_replace(details::text, '"[A-Za-z]+": ', '', 'g')`;

export const auditLog = schema.table(
  'audit_log',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    at: timestamp(zoned).notNull(),
    /** Null for the command line. */
    staffId: uuid().references(() => accounts.id),
    action: text().notNull(),
    subject: text().notNull(),
    details: jsonb().$type<Record<string, unknown>>().notNull(),
  },
  (table) => [
    index().on(table.subject),
    index().on(table.action, table.id),
    index().on(table.staffId),
    index().on(table.at),
    index('audit_log_member').on(sql`(details ->> 'memberId')`),
    index('audit_log_words')
      .using('gin', sql`http.search_terms(${auditText})`)
      .with({ gin_pending_list_limit: 256 }),
  ],
);

export const alerts = schema.table(
  'alerts',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    kind: text().notNull(),
    subject: text().notNull(),
    text: jsonb().$type<Localized>().notNull(),
    roles: jsonb().$type<readonly StaffRole[]>().notNull(),
    /** The one person whom it is for, so that nobody else can acknowledge it away. Mostly empty. */
    recipient: text().notNull().default(''),
    times: integer().notNull().default(1),
    raisedAt: timestamp(zoned).notNull(),
    acknowledgedBy: uuid().references(() => accounts.id),
    acknowledgedAt: timestamp(zoned),
  },
  (table) => [
    uniqueIndex('alerts_open')
      .on(table.kind, table.subject)
      .where(sql`acknowledged_at is null`),
  ],
);

export const approvals = schema.table(
  'approvals',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    kind: text().notNull(),
    subject: text().notNull(),
    roles: jsonb().$type<readonly StaffRole[]>().notNull(),
    /** Encrypted: what is to be done, in data and in words, and why. */
    content: text().notNull(),
    status: text()
      .$type<'pending' | 'approved' | 'rejected' | 'withdrawn' | 'expired'>()
      .notNull()
      .default('pending'),
    requestedBy: uuid()
      .notNull()
      .references(() => accounts.id),
    requestedAt: timestamp(zoned).notNull(),
    expiresAt: timestamp(zoned).notNull(),
    decidedBy: uuid().references(() => accounts.id),
    /** For a request that allows a later deed: when that was done. */
    usedAt: timestamp(zoned),
  },
  (table) => [
    uniqueIndex('approvals_pending')
      .on(table.kind, table.subject)
      .where(sql`status = 'pending'`),
    index().on(table.status, table.id),
    check('approvals_two_people', sql`status <> 'approved' or decided_by <> requested_by`),
  ],
);

/** What each person has given out without a second approver, by Bangkok day. */
export const spending = schema.table(
  'spending',
  {
    staffId: uuid()
      .notNull()
      .references(() => accounts.id),
    day: text().notNull(),
    satang: bigint({ mode: 'number' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.staffId, table.day] })],
);
