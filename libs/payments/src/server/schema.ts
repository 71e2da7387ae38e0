import { readView } from '@krapao/db/read-view';
import type { Party } from '@krapao/ledger';
import { members } from '@krapao/member/server/schema';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  jsonb,
  pgSchema,
  text,
  timestamp,
  unique,
} from 'drizzle-orm/pg-core';
import type { OutsideSource, PaymentStatus, Source } from '../contract';
import type { ReturnCause } from '../contract/finance';

export const schema = pgSchema('payments');

export const int8 = { mode: 'number' } as const;
export const zoned = { withTimezone: true } as const;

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
    /** Takes the payee's baht in place of their card. */
    payeeAccountId: bigint(int8),
    feeSatang: bigint(int8).notNull(),
    refundDays: bigint(int8),
    status: text().$type<PaymentStatus>().notNull(),
    source: text().$type<Source>(),
    pointsSatang: bigint(int8).notNull().default(0),
    pointsHundredths: bigint(int8).notNull().default(0),
    pointsHoldId: bigint(int8),
    /** The part of `pointsHundredths` that is promotional. Until it settles, that is on hold. */
    promoHundredths: bigint(int8).notNull().default(0),
    /** Holds the payer's promotional points while it waits. */
    promoHoldId: bigint(int8),
    /** Holds what a payee got for promotional points, until it is final. */
    takingsHoldId: bigint(int8),
    /** A coupon's discount, which the operator makes up to the payee once it is final. */
    subsidySatang: bigint(int8).notNull().default(0),
    /** The charge that is waiting, or the one that paid. */
    chargeReference: text(),
    transactionId: text(),
    parties: jsonb().$type<{ from: Party; to: Party }>(),
    refundedSatang: bigint(int8).notNull().default(0),
    refundedBonusSatang: bigint(int8).notNull().default(0),
    /** The bank-card money in what the payer's card paid, which a refund brings back as such. */
    bankCardSatang: bigint(int8).notNull().default(0),
    bankCardFreeAt: timestamp(zoned),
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
      .on(table.status, table.openedAt, table.id)
      .where(sql`status <> 'completed'`),
    index().on(table.source, table.openedAt, table.id),
    index().on(table.transactionId),
    index('payments_incoming')
      .on(table.payeeMemberId)
      .where(sql`status = 'waiting'`),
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

/** What a seller may join, to check its own records against. */
export const paymentsView = readView(schema, payments, [
  'id',
  'seller',
  'sellerRef',
  'status',
  'amountSatang',
  'feeSatang',
  'refundedSatang',
  'memberId',
  'source',
  'pointsHundredths',
  'openedAt',
  'promoHundredths',
  'subsidySatang',
  'pointsSatang',
  'bonusSatang',
  'refundedBonusSatang',
  'payeeMemberId',
  'settledAt',
  'final',
]);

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
    /** Null until the provider has given the QR or link. SCB knows a link by its `linkId`. */
    instructions: jsonb().$type<{ qr?: string; url?: string; linkId?: string }>(),
    createdAt: timestamp(zoned).notNull(),
    inquireAt: timestamp(zoned),
    /** When the provider first said that the payer's bank had turned it down. */
    declinedAt: timestamp(zoned),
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
    outcome: text().$type<'paid' | Exclude<ReturnCause, 'refund'>>().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    unique('receipts_once').on(table.provider, table.providerRef),
    index().on(table.chargeReference),
    index().on(table.at),
    // Staff type it from a slip, in either case.
    index('receipts_typed').on(sql`upper(provider_ref)`),
  ],
);

export type Payment = typeof payments.$inferSelect;
export type Charge = typeof charges.$inferSelect;
