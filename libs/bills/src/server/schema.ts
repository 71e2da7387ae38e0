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
  uuid,
} from 'drizzle-orm/pg-core';
import type { Failure, OrderKind, OrderStatus, PostingTime } from '../contract';
import type { Standing } from '../contract/staff';
import type { Product } from './supplier/supplier';

export const schema = pgSchema('bills');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;

/** Networks and billers. The supplier's terms are replaced each night, and staff own the rest. */
export const billers = schema.table('billers', {
  id: text().primaryKey(),
  product: jsonb().$type<Product>().notNull(),
  /** False once the supplier has dropped it. The row stays, since orders refer to it. */
  listed: boolean().notNull(),
  refreshedAt: timestamp(zoned).notNull(),
  offered: boolean().notNull(),
  ownFeeSatang: bigint(int8),
  printedIds: text().array().notNull(),
  postsIn: text().$type<PostingTime>().notNull(),
});
export type Biller = typeof billers.$inferSelect;

export const orders = schema.table(
  'orders',
  {
    /** The ledger's reference, which is also the one that the supplier is given. */
    id: text().primaryKey(),
    position: bigint(int8).generatedAlwaysAsIdentity().unique(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    paymentId: text().notNull().unique(),
    kind: text().$type<OrderKind>().notNull(),
    billerId: text()
      .notNull()
      .references(() => billers.id),
    /** The mobile, or a bill's first reference. */
    account: text().notNull(),
    reference2: text().notNull(),
    reference3: text().notNull(),
    barcode: text(),
    amountSatang: bigint(int8).notNull(),
    feeSatang: bigint(int8).notNull(),
    /** What the supplier takes from our balance: the catalogue's figure, until its reply gives one. */
    costSatang: bigint(int8).notNull(),
    status: text().$type<OrderStatus>().notNull(),
    failure: text().$type<Failure>(),
    /** A send is counted before it leaves. Unless each was refused, the supplier may have the order. */
    sends: integer().notNull().default(0),
    refusals: integer().notNull().default(0),
    standing: text().$type<Standing>().notNull().default('unsent'),
    lastCode: text(),
    supplierId: text(),
    /** An id from a callback or from staff, which no inquiry has yet tied to this order. */
    claimedId: text(),
    receiptNo: text(),
    createdAt: timestamp(zoned).notNull(),
    stuckAt: timestamp(zoned),
    endedAt: timestamp(zoned),
  },
  (table) => [
    index().on(table.memberId, table.position),
    index().on(table.account, table.billerId),
    index().on(table.status, table.position),
    index().on(table.createdAt),
    check('orders_amounts', sql`amount_satang > 0 and fee_satang >= 0 and cost_satang >= 0`),
  ],
);
export type Order = typeof orders.$inferSelect;

export const savedBills = schema.table(
  'saved_bills',
  {
    id: uuid().primaryKey().defaultRandom(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    billerId: text()
      .notNull()
      .references(() => billers.id),
    account: text().notNull(),
    reference2: text().notNull(),
    reference3: text().notNull(),
    name: text().notNull(),
    remindDay: integer(),
    /** The Bangkok day of the next reminder. */
    remindOn: date(),
  },
  (table) => [
    unique('saved_bills_once').on(table.memberId, table.billerId, table.account),
    index().on(table.remindOn),
  ],
);

/** One row: what the supplier last said of our balance. */
export const balanceChecks = schema.table('balance_checks', {
  id: boolean().primaryKey().default(true),
  theirsSatang: bigint(int8).notNull(),
  /** Theirs less ours, beyond what pending orders explain. */
  differenceSatang: bigint(int8).notNull(),
  at: timestamp(zoned).notNull(),
});

/** The bank's and the supplier's references that finance has booked, so that none is booked twice. */
export const prepaidProofs = schema.table('prepaid_proofs', {
  proof: text().primaryKey(),
});
