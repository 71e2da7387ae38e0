import { readView } from '@krapao/db/read-view';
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
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { OutsideSource, PaymentStatus, Source } from '../contract';
import type { ReturnCause } from '../contract/finance';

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
    /** What the payer is told, where the seller gave one. */
    reason: jsonb().$type<Localized>(),
    transactionId: text().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [unique('refunds_once').on(table.paymentId, table.key)],
);

export const refundsView = readView(schema, refunds, [
  'id',
  'paymentId',
  'amountSatang',
  'transactionId',
  'at',
]);

/** Money that is owed back, and could not simply land on the member's card. */
export const returns = schema.table(
  'returns',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    chargeReference: text().references(() => charges.reference),
    /** In place of a charge, where the member's card had paid. */
    paymentId: text().references(() => payments.id),
    amountSatang: bigint(int8).notNull(),
    cause: text().$type<ReturnCause>().notNull(),
    /** `due` and `sending` are 2C2P's. The next three wait for finance. */
    status: text().$type<'due' | 'sending' | 'manual' | 'refused' | 'unknown' | 'done'>().notNull(),
    /** The provider's, the bank's or the ledger's reference for the way back. */
    proof: text(),
    /** When it last went to 2C2P, which may have paid it. A definite refusal clears this. */
    sentAt: timestamp(zoned),
    /** When 2C2P first called it pending. */
    acceptedAt: timestamp(zoned),
    /** How often 2C2P has refused it. A refusal spends the idempotency key, and nothing else does. */
    refusals: integer().notNull().default(0),
    createdAt: timestamp(zoned).notNull(),
    changedAt: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.status),
    index().on(table.chargeReference),
    index('returns_open')
      .on(table.id)
      .where(sql`status <> 'done'`),
    check('returns_origin', sql`(charge_reference is null) <> (payment_id is null)`),
  ],
);

/** How much of a card's balance came from a bank card lately, and so may be spent but not sent. */
export const bankCardMoney = schema.table(
  'bank_card_money',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    accountId: bigint(int8).notNull(),
    satang: bigint(int8).notNull(),
    freeAt: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.accountId, table.freeAt), index().on(table.freeAt)],
);

/** A member's promotional points, by when they expire. Their ledger account's lock guards them. */
export const promoLots = schema.table(
  'promo_lots',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    accountId: bigint(int8).notNull(),
    /** Neither spent, on hold nor expired. */
    hundredths: bigint(int8).notNull(),
    expiresAt: timestamp(zoned).notNull(),
    reminded: boolean().notNull().default(false),
  },
  (table) => [
    index('promo_lots_left')
      .on(table.accountId, table.expiresAt)
      .where(sql`hundredths > 0`),
    index('promo_lots_expiring')
      .on(table.expiresAt)
      .where(sql`hundredths > 0`),
    index('promo_lots_unreminded')
      .on(table.expiresAt)
      .where(sql`hundredths > 0 and not reminded`),
    check('promo_lots_not_negative', sql`hundredths >= 0`),
  ],
);

/** What a payment took from each lot and has not given back. */
export const promoSpends = schema.table(
  'promo_spends',
  {
    paymentId: text()
      .notNull()
      .references(() => payments.id),
    lotId: bigint(int8)
      .notNull()
      .references(() => promoLots.id),
    hundredths: bigint(int8).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.paymentId, table.lotId] }),
    check('promo_spends_not_negative', sql`hundredths >= 0`),
  ],
);

/** Bank-card payments that the cardholder's bank took back. */
export const chargebacks = schema.table(
  'chargebacks',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    paymentId: text()
      .notNull()
      .unique()
      .references(() => payments.id),
    memberId: text()
      .notNull()
      .references(() => members.id),
    amountSatang: bigint(int8).notNull(),
    /** What the member's card has not yet covered. */
    owedSatang: bigint(int8).notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [
    index()
      .on(table.memberId)
      .where(sql`owed_satang > 0`),
  ],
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
  (table) => [
    uniqueIndex().on(table.sendingBank, table.transRef),
    index().on(table.paymentId),
    index().on(table.status),
  ],
);

export const reconciliations = schema.table('reconciliations', {
  day: date().primaryKey(),
  checked: bigint(int8).notNull(),
  oursSatang: bigint(int8).notNull(),
  theirsSatang: bigint(int8).notNull(),
  /** Null on a day whose payouts were added to the two above. */
  oursOutSatang: bigint(int8),
  theirsOutSatang: bigint(int8),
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

/** Of a return that is joined to its charge, if it has one. */
export const paymentOfReturn = sql<string>`coalesce(${returns.paymentId}, ${charges.paymentId})`;

/** What a reconciliation that is under way has heard so far. */
export const checkedLines = schema.table(
  'checked_lines',
  {
    run: text().notNull(),
    reference: text().notNull(),
    line: jsonb()
      .$type<{ reference: string; oursSatang: number; theirsSatang: number | null }>()
      .notNull(),
    checkedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.run, table.reference] })],
);
