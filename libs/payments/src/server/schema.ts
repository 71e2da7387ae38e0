import type { Party } from '@krapao/ledger';
import { members } from '@krapao/member/server/schema';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  date,
  index,
  jsonb,
  pgSchema,
  text,
  timestamp,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { OutsideSource, PaymentStatus, Source } from '../contract';

export const schema = pgSchema('payments');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;

export type Provider = 'scb' | '2c2p' | 'demo';

export const payments = schema.table(
  'payments',
  {
    id: text().primaryKey(),
    seller: text().notNull(),
    sellerRef: text().notNull(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    description: jsonb().$type<Localized>().notNull(),
    amountSatang: bigint(int8).notNull(),
    bonusSatang: bigint(int8).notNull(),
    affiliateCode: text(),
    payeeMemberId: text().references(() => members.id),
    payeeName: jsonb().$type<Localized>(),
    feeSatang: bigint(int8).notNull(),
    refundDays: bigint(int8),
    status: text().$type<PaymentStatus>().notNull(),
    source: text().$type<Source>(),
    pointsSatang: bigint(int8).notNull().default(0),
    pointsHundredths: bigint(int8).notNull().default(0),
    pointsHoldId: bigint(int8),
    /** The charge that is waiting, or the one that paid. */
    chargeReference: text(),
    transactionId: text(),
    parties: jsonb().$type<{ from: Party; to: Party }>(),
    refundedSatang: bigint(int8).notNull().default(0),
    refundedBonusSatang: bigint(int8).notNull().default(0),
    openedAt: timestamp(zoned).notNull(),
    expiresAt: timestamp(zoned).notNull(),
    settledAt: timestamp(zoned),
    refundableUntil: timestamp(zoned),
    final: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.memberId),
    index().on(table.openedAt, table.id),
    index()
      .on(table.expiresAt)
      .where(sql`status = 'waiting'`),
    index()
      .on(table.refundableUntil)
      .where(sql`not final`),
    check(
      'payments_amounts',
      sql`amount_satang > 0 and refunded_satang between 0 and amount_satang`,
    ),
  ],
);

/** One request for money to a provider. A payment has several if the member changes their mind. */
export const charges = schema.table(
  'charges',
  {
    reference: text().primaryKey(),
    paymentId: text()
      .notNull()
      .references(() => payments.id),
    source: text().$type<OutsideSource>().notNull(),
    provider: text().$type<Provider>().notNull(),
    amountSatang: bigint(int8).notNull(),
    /** What points add to it. */
    pointsHundredths: bigint(int8).notNull(),
    /** Null until the provider has given the QR or link. */
    instructions: jsonb().$type<{ qr?: string; url?: string }>(),
    createdAt: timestamp(zoned).notNull(),
    inquireAt: timestamp(zoned),
  },
  (table) => [
    index().on(table.paymentId),
    index().on(table.createdAt),
    index().on(table.inquireAt),
  ],
);

/** Money that a provider confirmed. Each either paid its payment or goes back. */
export const receipts = schema.table(
  'receipts',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    chargeReference: text()
      .notNull()
      .references(() => charges.reference),
    provider: text().$type<Provider>().notNull(),
    providerRef: text().notNull(),
    amountSatang: bigint(int8).notNull(),
    outcome: text().$type<'paid' | 'late' | 'repeated' | 'wrong_amount'>().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    unique('receipts_once').on(table.provider, table.providerRef),
    index().on(table.chargeReference),
    index().on(table.at),
  ],
);

export const refunds = schema.table(
  'refunds',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    paymentId: text()
      .notNull()
      .references(() => payments.id),
    key: text().notNull(),
    amountSatang: bigint(int8).notNull(),
    pointsSatang: bigint(int8).notNull(),
    pointsHundredths: bigint(int8).notNull(),
    moneyTo: text().$type<'card' | 'bank_card' | 'finance'>(),
    transactionId: text().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [unique('refunds_once').on(table.paymentId, table.key)],
);

/** Outside money that is owed back, and could not simply land on the member's card. */
export const returns = schema.table(
  'returns',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    chargeReference: text()
      .notNull()
      .references(() => charges.reference),
    amountSatang: bigint(int8).notNull(),
    cause: text().$type<'refund' | 'late' | 'repeated' | 'wrong_amount'>().notNull(),
    /** `due` and `sending` are 2C2P's. The next three wait for finance. */
    status: text().$type<'due' | 'sending' | 'manual' | 'refused' | 'unknown' | 'done'>().notNull(),
    /** The provider's, the bank's or the ledger's reference for the way back. */
    proof: text(),
    createdAt: timestamp(zoned).notNull(),
    changedAt: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.status), index().on(table.chargeReference)],
);

/** Bank slips that paid, or that wait for staff. */
export const slips = schema.table(
  'slips',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    paymentId: text()
      .notNull()
      .references(() => payments.id),
    fileId: text().notNull().unique(),
    status: text().$type<'review' | 'accepted' | 'rejected'>().notNull(),
    sendingBank: text(),
    transRef: text(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [uniqueIndex().on(table.sendingBank, table.transRef), index().on(table.paymentId)],
);

export const reconciliations = schema.table('reconciliations', {
  day: date().primaryKey(),
  checked: bigint(int8).notNull(),
  oursSatang: bigint(int8).notNull(),
  theirsSatang: bigint(int8).notNull(),
  /** On members' cards at the end of the day, and in refunds not yet sent. */
  owedSatang: bigint(int8).notNull(),
  ranAt: timestamp(zoned).notNull(),
});

export const exceptions = schema.table(
  'exceptions',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    day: date().notNull(),
    book: jsonb().$type<Localized>().notNull(),
    reference: text().notNull(),
    kind: text().$type<'missing_here' | 'missing_there' | 'wrong_amount' | 'unchecked'>().notNull(),
    oursSatang: bigint(int8).notNull(),
    theirsSatang: bigint(int8),
    resolution: text(),
  },
  (table) => [unique('exceptions_once').on(table.day, table.reference, table.kind)],
);

export type Payment = typeof payments.$inferSelect;
export type Charge = typeof charges.$inferSelect;
