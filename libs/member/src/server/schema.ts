import { readView } from '@krapao/db/read-view';
import type { Language } from '@krapao/protocol';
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
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import type { ConsentPurpose, RecoveryKind, SecurityEventKind, SecurityOutcome } from '../contract';

export const schema = pgSchema('member');

const zoned = { withTimezone: true } as const;

/** `identity`: an officer terminated their verification. `debt`: they owe for a chargeback. */
export type OutflowBlock = 'identity' | 'debt';

/** What staff search by name. */
export const allNames = sql`first_name_th || ' ' || last_name_th || ' ' || first_name_en || ' ' || last_name_en`;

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
    /** Empty once it has passed to a new holder. */
    mobile: text().notNull(),
    email: text(),
    emailVerifiedAt: timestamp(zoned),
    identityKind: text().$type<'citizen' | 'passport'>(),
    identityHash: text(),
    identityEncrypted: text(),
    /** When an officer last approved their document. It fixes the name, and makes the number theirs alone. */
    identityProvedAt: timestamp(zoned),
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
    /** A day after a PIN reset or a new LINE account: the earliest end of the cooling-off. */
    coolingOffUntil: timestamp(zoned),
    /** What must still be shown before it ends. The password does not serve for `review`. */
    coolingOffNeeds: text().$type<'password' | 'review'>(),
    /** Each of these stops all value from leaving. */
    outflowBlocks: jsonb().$type<OutflowBlock[]>().notNull().default([]),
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
    index().on(table.registeredAt, table.id),
    index()
      .on(table.identityProvedAt)
      .where(sql`identity_proved_at is not null`),
    index()
      .on(table.status, table.registeredAt, table.id)
      .where(sql`status <> 'active'`),
    index().on(table.email),
    index()
      .on(table.deletedAt)
      .where(sql`deleted_at is not null`),
    index('members_barred')
      .on(table.id)
      .where(sql`status = 'terminated' or outflow_blocks ? 'identity'`),
    index('members_names')
      .using('gin', sql`http.search_terms(${allNames})`)
      .with({ gin_pending_list_limit: 256 }),
    index().on(table.identityHash),
    index().on(table.mobileHash),
    uniqueIndex('members_mobile')
      .on(table.mobile)
      .where(sql`status <> 'deleted' and mobile <> ''`),
    uniqueIndex('members_identity')
      .on(table.identityHash)
      .where(sql`status <> 'deleted' and identity_proved_at is not null`),
    uniqueIndex('members_email')
      .on(table.email)
      .where(sql`email_verified_at is not null`),
  ],
);

/** What other libraries may join. Identity numbers and all hashes stay out of it. */
export const membersView = readView(schema, members, [
  'id',
  'status',
  'tier',
  'mobile',
  'nationality',
  'firstNameTh',
  'lastNameTh',
  'firstNameEn',
  'lastNameEn',
  'identityProvedAt',
  'recommenderId',
  'registeredAt',
  'deletedAt',
  'outflowBlocks',
  'lineUserId',
  'language',
  'birthDate',
]);

/** Append-only: the latest row of a purpose is the one in force. */
export const consents = schema.table(
  'consents',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    purpose: text().$type<ConsentPurpose>().notNull(),
    version: integer().notNull(),
    given: boolean().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId, table.id)],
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
    confinedTo: text(),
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
    /** A keyed hash of whoever named the destination. Null where it is the member's stored number. */
    namedBy: text(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.destination, table.at), index().on(table.namedBy, table.at)],
);

/** The codes sent by SMS, by Bangkok day. */
export const smsDays = schema.table('sms_days', {
  day: text().primaryKey(),
  sent: integer().notNull(),
});

/** A trigger keeps it append-only, until a deleted member's legal period ends. */
export const securityEvents = schema.table(
  'security_events',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    kind: text().$type<SecurityEventKind>().notNull(),
    outcome: text().$type<SecurityOutcome>().notNull(),
    /** These three are null for what staff or a schedule did. */
    lineUserId: text(),
    address: text(),
    userAgent: text(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId, table.id)],
);

/** A change to the way into an account, which waits so that its owner can object. */
export const recoveries = schema.table(
  'recoveries',
  {
    id: uuid().primaryKey().defaultRandom(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    kind: text().$type<RecoveryKind>().notNull(),
    status: text().$type<'waiting' | 'objected' | 'done' | 'cancelled'>().notNull(),
    /** Kept only until it ends. */
    newMobile: text(),
    /** Of the number that it took off the account, so that one-time rewards stay one-time. */
    oldMobileHash: text(),
    /** The two who asked and approved. Empty where no staff took part. */
    staffIds: jsonb().$type<string[]>().notNull(),
    /** The officer who heard the objection. */
    decidedBy: text(),
    askedAt: timestamp(zoned).notNull(),
    dueAt: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.memberId),
    index().on(table.oldMobileHash),
    uniqueIndex('recoveries_open')
      .on(table.memberId, table.kind)
      .where(sql`status in ('waiting', 'objected')`),
  ],
);

export type Recovery = typeof recoveries.$inferSelect;

/** Where staff's imports differ from the directory that ships with the server. */
export const places = schema.table(
  'places',
  {
    province: text().notNull(),
    district: text().notNull(),
    subdistrict: text().notNull(),
    /** Empty for a subdistrict that was removed. */
    postcodes: jsonb().$type<string[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.province, table.district, table.subdistrict] })],
);
