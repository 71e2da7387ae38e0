import type { Address } from '@krapao/member/contract';
import { members } from '@krapao/member/server/schema';
import { sql } from 'drizzle-orm';
import {
  bigint,
  check,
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

export const schema = pgSchema('pos');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;
const toMember = (): typeof members.id => members.id;

/** A store's row is locked by whatever writes its QRs or sales. */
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
  },
  (table) => [
    index().on(table.ownerId),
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
  },
  (table) => [
    unique('sale_numbers').on(table.storeId, table.number),
    index().on(table.storeId, table.at),
    index().on(table.memberId),
  ],
);
