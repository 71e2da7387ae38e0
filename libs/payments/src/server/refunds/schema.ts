import { readView } from '@krapao/db/read-view';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import { bigint, check, index, integer, jsonb, text, timestamp, unique } from 'drizzle-orm/pg-core';
import type { ReturnCause } from '../../contract/finance';
import { charges, int8, payments, schema, zoned } from '../schema';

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

/** Of a return that is joined to its charge, if it has one. */
export const paymentOfReturn = sql<string>`coalesce(${returns.paymentId}, ${charges.paymentId})`;
