import type { Address } from '@krapao/member/contract';
import { members } from '@krapao/member/server/schema';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgSchema,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { OpeningHours, Position, Verification } from '../contract';

export const schema = pgSchema('pos');

export const int8 = { mode: 'number' } as const;
export const zoned = { withTimezone: true } as const;
export const toMember = (): typeof members.id => members.id;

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

export const toStore = (): typeof stores.id => stores.id;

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
export const toShift = (): typeof shifts.id => shifts.id;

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
export const toKey = (): typeof apiKeys.id => apiKeys.id;
