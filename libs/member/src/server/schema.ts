import type { Language } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  index,
  integer,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';

export const schema = pgSchema('member');

const zoned = { withTimezone: true } as const;

export const members = schema.table(
  'members',
  {
    id: text().primaryKey(),
    status: text()
      .$type<'active' | 'locked' | 'terminated' | 'deleted'>()
      .notNull()
      .default('active'),
    /** Why staff locked or terminated the account. The member sees it. */
    statusReason: text(),
    tier: text().$type<'unverified' | 'verified'>().notNull().default('unverified'),
    lineUserId: text().unique('members_line_user_id'),
    mobile: text().notNull(),
    email: text(),
    emailVerifiedAt: timestamp(zoned),
    identityKind: text().$type<'citizen' | 'passport'>(),
    identityHash: text(),
    identityEncrypted: text(),
    /** ISO 3166 alpha-2. */
    nationality: text().notNull(),
    firstNameTh: text().notNull().default(''),
    lastNameTh: text().notNull().default(''),
    firstNameEn: text().notNull(),
    lastNameEn: text().notNull().default(''),
    gender: text().$type<'M' | 'F'>().notNull(),
    /** `1990-02-01`, or `1947-05` or `1947` where the ID card gives no more. */
    birthDate: text().notNull(),
    language: text().$type<Language>().notNull().default('th'),
    promotionCode: text().notNull().unique(),
    recommenderId: text().references((): AnyPgColumn => members.id),
    registeredAt: timestamp(zoned).notNull(),
    /** Set by a PIN reset or a new LINE account. Until then, little value may leave. */
    coolingOffUntil: timestamp(zoned),
    coolingOffSpent: bigint({ mode: 'number' }).notNull().default(0),
    /** When their sessions were last ended. A recovery step passed before that counts no more. */
    securedAt: timestamp(zoned),
    deletedAt: timestamp(zoned),
    /** Set on deletion. With `identityHash`, it recognises a person who registers again. */
    mobileHash: text(),
    /** Who a deleted member was, encrypted, until the legal period ends. */
    retainedRecord: text(),
  },
  (table) => [
    index().on(table.recommenderId),
    index().on(table.identityHash),
    index().on(table.mobileHash),
    uniqueIndex('members_mobile')
      .on(table.mobile)
      .where(sql`status <> 'deleted'`),
    uniqueIndex('members_identity')
      .on(table.identityHash)
      .where(sql`status <> 'deleted'`),
    uniqueIndex('members_email')
      .on(table.email)
      .where(sql`email_verified_at is not null`),
  ],
);

export const secrets = schema.table(
  'secrets',
  {
    memberId: text()
      .notNull()
      .references(() => members.id),
    kind: text().notNull(),
    hash: text().notNull(),
    failures: integer().notNull().default(0),
    lockedUntil: timestamp(zoned),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.kind] })],
);

export const sessions = schema.table(
  'sessions',
  {
    /** The SHA-256 of the token. */
    id: text().primaryKey(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    startedAt: timestamp(zoned).notNull(),
    lastSeenAt: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId)],
);

/** It holds only keyed hashes: of the number or address, of who asked, and of the code. */
export const otps = schema.table(
  'otps',
  {
    purpose: text().notNull(),
    destination: text().notNull(),
    askedBy: text().notNull(),
    /** Null once used. */
    codeHash: text(),
    expiresAt: timestamp(zoned).notNull(),
    failures: integer().notNull().default(0),
    failuresClearAt: timestamp(zoned),
  },
  (table) => [primaryKey({ columns: [table.purpose, table.destination] })],
);

export const otpSends = schema.table(
  'otp_sends',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    destination: text().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.destination, table.at)],
);
