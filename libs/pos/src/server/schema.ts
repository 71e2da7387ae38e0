import type { Address } from '@krapao/member/contract';
import { members } from '@krapao/member/server/schema';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgSchema,
  text,
  timestamp,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { OpeningHours, Position, Sale, Verification } from '../contract';
import type { Award } from '../contract/awards';
import type { EventType } from '../contract/integration';
import type { Sweep } from '../contract/money';
import type { StoreRole } from '../contract/team';

export const schema = pgSchema('pos');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;
const toMember = (): typeof members.id => members.id;

// Written out, since an index is chosen only for the same expression.
export const IS_LISTED = sql`listed and verification = 'verified' and shut_at is null and suspension is null`;
/** A degree of longitude is about this share of one of latitude, across Thailand. */
export const NARROWING = 0.97;
export const STORE_POINT = sql`point(("position"->>'longitude')::float8 * ${sql.raw(String(NARROWING))}, ("position"->>'latitude')::float8)`;

/** A store's row is locked by whatever writes its QRs, sales, staff, shifts, awards or sweeps. */
export const stores = schema.table(
  'stores',
  {
    id: uuid().primaryKey(),
    serial: bigint(int8).notNull().generatedAlwaysAsIdentity().unique(),
    ownerId: text().notNull().references(toMember),
    name: text().notNull(),
    address: jsonb().$type<Address>().notNull(),
    position: jsonb().$type<Position>().notNull(),
    /** Where it stood when an officer verified it. */
    verifiedPosition: jsonb().$type<Position>(),
    photoIds: jsonb().$type<string[]>().notNull(),
    hours: jsonb().$type<OpeningHours>().notNull().default({}),
    verification: text().$type<Verification>().notNull().default('not_verified'),
    rejection: text(),
    suspension: text(),
    /** Null for the setting. */
    dailyLimitSatang: bigint(int8),
    /** Rises when what an officer checks changes. */
    revision: integer().notNull().default(0),
    /** Rises with any change, a sale included. The live screen watches it. */
    changes: integer().notNull().default(0),
    saleCount: integer().notNull().default(0),
    createdAt: timestamp(zoned).notNull(),
    shutAt: timestamp(zoned),
    listed: boolean().notNull().default(false),
    /** What the directory searches. It is stored, since a search may read it from a thousand rows. */
    words: text().generatedAlwaysAs(
      sql`lower(name || ' ' || (address->>'subdistrict') || ' ' || (address->>'district') || ' ' || (address->>'province'))`,
    ),
    /** Null while its takings go to the owner's card. */
    balanceAccountId: bigint(int8),
    /** A payout account of the owner's. Null for their card. */
    sweepAccountId: text(),
    keepSatang: bigint(int8).notNull().default(0),
    /** What the owner has added to the balance from their card, and no sweep has yet given back. */
    addedSatang: bigint(int8).notNull().default(0),
    /** The Bangkok day of the last nightly sweep. */
    sweptOn: date(),
    sweepFailed: boolean().notNull().default(false),
    fundAccountId: bigint(int8),
    /** Null for the setting. */
    awardBasisPoints: integer(),
    onlineSales: boolean().notNull().default(false),
    returnUrl: text(),
    webhookUrl: text(),
    sealedWebhookSecret: text(),
  },
  (table) => [
    index().on(table.ownerId),
    index('stores_listed').on(table.serial).where(IS_LISTED),
    index('stores_nearby').using('gist', STORE_POINT).where(IS_LISTED),
    index('stores_search')
      .using('gin', sql`http.search_terms(words)`)
      .with({ gin_pending_list_limit: 256 }),
    index().on(table.verification, table.serial),
    index('stores_suspended')
      .on(table.serial)
      .where(sql`suspension is not null`),
    index('stores_name')
      .using('gin', sql`http.search_terms(name)`)
      .with({ gin_pending_list_limit: 256 }),
  ],
);
export type Store = typeof stores.$inferSelect;

const toStore = (): typeof stores.id => stores.id;

/** An invitation until it is accepted. Removal deletes it. */
export const staff = schema.table(
  'staff',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    memberId: text().notNull().references(toMember),
    role: text().$type<StoreRole>().notNull(),
    accepted: boolean().notNull().default(false),
  },
  (table) => [unique('one_post').on(table.storeId, table.memberId), index().on(table.memberId)],
);

export const shifts = schema.table(
  'shifts',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    memberId: text().notNull().references(toMember),
    rewardsBurnt: integer().notNull().default(0),
    openedAt: timestamp(zoned).notNull(),
    closedAt: timestamp(zoned),
  },
  (table) => [
    index().on(table.storeId, table.id),
    index().on(table.memberId),
    uniqueIndex('one_open_shift')
      .on(table.memberId)
      .where(sql`closed_at is null`),
  ],
);
export type ShiftRow = typeof shifts.$inferSelect;
const toShift = (): typeof shifts.id => shifts.id;

export const apiKeys = schema.table(
  'api_keys',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    name: text().notNull(),
    /** The SHA-256 of the key, and its last characters, by which its owner knows it. */
    hash: text().notNull().unique(),
    ending: text().notNull(),
    createdAt: timestamp(zoned).notNull(),
    revokedAt: timestamp(zoned),
  },
  (table) => [index().on(table.storeId)],
);
const toKey = (): typeof apiKeys.id => apiKeys.id;

/** A standing QR has neither an amount nor an expiry. A bill has both, and is paid once. */
export const qrs = schema.table(
  'qrs',
  {
    code: text().primaryKey(),
    storeId: uuid().notNull().references(toStore),
    amountSatang: bigint(int8),
    note: text().notNull().default(''),
    expiresAt: timestamp(zoned),
    paidAt: timestamp(zoned),
    deletedAt: timestamp(zoned),
    shiftId: bigint(int8).references(toShift),
    /** Where the merchant API made it. */
    chargeId: text(),
    /** It may be paid from a website, while its store is allowed online sales. */
    online: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.storeId, table.expiresAt),
    uniqueIndex('one_standing_qr')
      .on(table.storeId)
      .where(sql`amount_satang is null and deleted_at is null`),
    check('bills_expire', sql`(amount_satang is null) = (expires_at is null)`),
  ],
);
export type Qr = typeof qrs.$inferSelect;

export const sales = schema.table(
  'sales',
  {
    paymentId: text().primaryKey(),
    storeId: uuid().notNull().references(toStore),
    number: integer().notNull(),
    memberId: text().notNull().references(toMember),
    qrCode: text()
      .notNull()
      .references(() => qrs.code),
    transactionId: text().notNull(),
    source: text().$type<Sale['source']>().notNull(),
    amountSatang: bigint(int8).notNull(),
    feeSatang: bigint(int8).notNull(),
    refundedSatang: bigint(int8).notNull().default(0),
    at: timestamp(zoned).notNull(),
    refundableUntil: timestamp(zoned).notNull(),
    shiftId: bigint(int8).references(toShift),
  },
  (table) => [
    unique('sale_numbers').on(table.storeId, table.number),
    index().on(table.storeId, table.at),
    index().on(table.memberId),
    index().on(table.qrCode),
    index()
      .on(table.shiftId)
      .where(sql`shift_id is not null`),
  ],
);

/** The refunds that were made in a shift or with a key, for summaries and daily caps. */
export const refunds = schema.table(
  'refunds',
  {
    transactionId: text().primaryKey(),
    storeId: uuid().notNull().references(toStore),
    shiftId: bigint(int8).references(toShift),
    keyId: bigint(int8).references(toKey),
    source: text().$type<Sale['source']>().notNull(),
    amountSatang: bigint(int8).notNull(),
    /** The share of the fee that came back. */
    feeSatang: bigint(int8).notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.storeId, table.at), index().on(table.shiftId)],
);

/** Points for a cash sale. While it is unclaimed, its cost is on hold in the store's fund. */
export const awards = schema.table(
  'awards',
  {
    id: text().primaryKey(),
    serial: bigint(int8).notNull().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    shiftId: bigint(int8).references(toShift),
    keyId: bigint(int8).references(toKey),
    receipt: text().notNull(),
    amountSatang: bigint(int8).notNull(),
    pointsHundredths: bigint(int8).notNull(),
    costSatang: bigint(int8).notNull(),
    status: text().$type<Award['status']>().notNull(),
    memberId: text().references(toMember),
    /** Whom it waits for. It is kept only while it is unclaimed. */
    mobileHash: text(),
    holdId: bigint(int8),
    journalId: bigint(int8),
    at: timestamp(zoned).notNull(),
    claimUntil: timestamp(zoned).notNull(),
  },
  (table) => [
    uniqueIndex('one_award_a_receipt')
      .on(table.storeId, table.receipt)
      .where(sql`status <> 'voided'`),
    index().on(table.storeId, table.serial),
    index().on(table.storeId, table.at),
    index().on(table.shiftId),
    index().on(table.memberId, table.storeId),
    index()
      .on(table.mobileHash)
      .where(sql`mobile_hash is not null`),
    index()
      .on(table.claimUntil)
      .where(sql`status = 'unclaimed'`),
  ],
);
export type AwardRow = typeof awards.$inferSelect;

export const sweeps = schema.table(
  'sweeps',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    journalId: bigint(int8).notNull(),
    transactionId: text().notNull(),
    sweptSatang: bigint(int8).notNull(),
    /** The balance that it left, held money included. */
    leftSatang: bigint(int8).notNull(),
    payout: jsonb().$type<Sweep['payout']>(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.storeId, table.id)],
);
export type SweepRow = typeof sweeps.$inferSelect;

/** Its status follows from its QR and its sale. */
export const charges = schema.table(
  'charges',
  {
    id: text().primaryKey(),
    serial: bigint(int8).notNull().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    keyId: bigint(int8).notNull().references(toKey),
    qrCode: text()
      .notNull()
      .references(() => qrs.code),
    reference: text().notNull(),
    createdAt: timestamp(zoned).notNull(),
    /** When to tell the store that it has expired. Null once it has ended in any way. */
    lapsesAt: timestamp(zoned),
  },
  (table) => [
    index().on(table.storeId, table.serial),
    index().on(table.storeId, table.reference),
    index()
      .on(table.lapsesAt)
      .where(sql`lapses_at is not null`),
  ],
);

export const events = schema.table(
  'events',
  {
    id: text().primaryKey(),
    serial: bigint(int8).notNull().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    chargeId: text()
      .notNull()
      .references(() => charges.id),
    type: text().$type<EventType>().notNull(),
    /** As it is signed and sent, every time. */
    body: text().notNull(),
    delivered: boolean().notNull().default(false),
    attempts: integer().notNull().default(0),
    lastAnswer: text(),
    nextAttemptAt: timestamp(zoned),
    createdAt: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.storeId, table.serial),
    index().on(table.createdAt),
    index()
      .on(table.nextAttemptAt)
      .where(sql`next_attempt_at is not null`),
  ],
);
