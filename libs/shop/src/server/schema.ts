import type { Address } from '@krapao/member/contract';
import { members } from '@krapao/member/server/schema';
import type { Issuer } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgSchema,
  text,
  timestamp,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type {
  AddressKind,
  Delivery,
  OrderLine,
  OrderStatus,
  OrderView,
  Recipient,
  ReturnItems,
  Taxpayer,
} from '../contract';

export const schema = pgSchema('shop');

const int8 = { mode: 'number' } as const;
const zoned = { withTimezone: true } as const;

export const categories = schema.table('categories', {
  id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
  name: jsonb().$type<Localized>().notNull(),
  position: integer().notNull(),
});

/** Its row is the lock on its variants' prices and stock. */
export const products = schema.table(
  'products',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    code: text().notNull().unique(),
    categoryId: bigint(int8).references(() => categories.id),
    name: jsonb().$type<Localized>().notNull(),
    description: jsonb().$type<Localized>().notNull(),
    warning: jsonb().$type<Localized>(),
    pictureIds: jsonb().$type<string[]>().notNull(),
    listed: boolean().notNull(),
    /** It is listed, and so is one of its variants. */
    onSale: boolean().notNull(),
    priceSatang: bigint(int8).notNull(),
    sold: bigint(int8).notNull().default(0),
    searchText: text().notNull(),
    searchGrams: text().array().notNull(),
  },
  (table) => [
    index().on(table.sold, table.id),
    index().on(table.priceSatang, table.id),
    index().on(table.categoryId, table.id),
    index().on(table.categoryId, table.sold, table.id),
    index().on(table.categoryId, table.priceSatang, table.id),
    // Without the pending list, which every search would have to read after an import.
    index().using('gin', table.searchGrams).with({ fastupdate: false }),
  ],
);

export const variants = schema.table(
  'variants',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    productId: bigint(int8)
      .notNull()
      .references(() => products.id),
    sku: text().notNull().unique(),
    name: jsonb().$type<Localized>().notNull(),
    priceSatang: bigint(int8).notNull(),
    formerSatang: bigint(int8),
    stock: integer().notNull(),
    lowStock: integer(),
    /** A running count, by which an import tells how many were sold since its file was exported. */
    sold: integer().notNull().default(0),
    listed: boolean().notNull(),
  },
  (table) => [
    index().on(table.productId),
    index('variants_low')
      .on(table.productId)
      .where(sql`listed and stock <= low_stock`),
    check('variants_stock', sql`stock >= 0`),
  ],
);

export const addresses = schema.table(
  'addresses',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    kind: text().$type<AddressKind>().notNull(),
    label: text().notNull(),
    /** Encrypted, since a person's tax id is their citizen id. */
    sealed: text().notNull(),
    isDefault: boolean().notNull(),
  },
  (table) => [index().on(table.memberId)],
);

// What staff search orders by. A label prints a tracking number in groups, which they may leave out.
export const trackingKey = sql`regexp_replace(upper(tracking->>'number'), '[^[:alnum:]]', '', 'g')`;
export const recipientPhone = sql`(ship_to->>'phone')`;
export const recipientName = sql`(ship_to->>'name')`;

export const orders = schema.table(
  'orders',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity({ startWith: 100_001 }),
    memberId: text()
      .notNull()
      .references(() => members.id),
    /** Set in the transaction that places it. */
    paymentId: text().notNull().default(''),
    status: text().$type<OrderStatus>().notNull(),
    lines: jsonb().$type<OrderLine[]>().notNull(),
    goodsSatang: bigint(int8).notNull(),
    discountSatang: bigint(int8).notNull().default(0),
    couponCode: text(),
    delivery: text().$type<Delivery>().notNull(),
    deliverySatang: bigint(int8).notNull(),
    totalSatang: bigint(int8).notNull(),
    vatBasisPoints: integer().notNull(),
    refundedSatang: bigint(int8).notNull().default(0),
    shipTo: jsonb().$type<Recipient>(),
    /** Whom its tax documents name: an encrypted `Buyer`. */
    sealedBuyer: text().notNull(),
    tracking: jsonb().$type<OrderView['tracking']>(),
    timeline: jsonb().$type<OrderView['timeline']>().notNull(),
    placedAt: timestamp(zoned).notNull(),
    shippedAt: timestamp(zoned),
    returnUntil: timestamp(zoned),
  },
  (table) => [
    index().on(table.memberId, table.id),
    index().on(table.status, table.id),
    index('orders_tracking').on(trackingKey),
    index('orders_phone').on(recipientPhone),
    index('orders_recipient')
      .using('gin', sql`http.search_terms(${recipientName})`)
      .with({ gin_pending_list_limit: 256 }),
    check('orders_refunded', sql`refunded_satang between 0 and total_satang`),
  ],
);
export type Order = typeof orders.$inferSelect;

export const returns = schema.table(
  'returns',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    orderId: bigint(int8)
      .notNull()
      .references(() => orders.id),
    status: text().$type<OrderView['returns'][number]['status']>().notNull(),
    items: jsonb().$type<ReturnItems>().notNull(),
    reason: text().notNull(),
    answer: text().notNull().default(''),
    askedAt: timestamp(zoned).notNull(),
    /** Set by an approval: what the items were worth, and how much of that has not been refunded. */
    worthSatang: bigint(int8),
    shortSatang: bigint(int8).notNull().default(0),
    /** A partial refund can be made up until then. */
    correctableUntil: timestamp(zoned),
  },
  (table) => [
    index().on(table.orderId),
    uniqueIndex('returns_one_undecided')
      .on(table.orderId)
      .where(sql`status = 'requested'`),
  ],
);
export type Return = typeof returns.$inferSelect;

/** A counter, since a sequence leaves a gap when its transaction rolls back. */
export const serials = schema.table('serials', {
  series: text().primaryKey(),
  last: integer().notNull(),
  /** Numbers that were given after a backup, whose documents a restore did not bring back. */
  lost: integer().notNull().default(0),
});

export type Buyer = Partial<Taxpayer> & { name: string; address: Address };

export interface DocumentLine {
  text: string;
  quantity: number;
  unitSatang: number;
}

/** Tax invoices and credit notes. A row never changes. */
export const documents = schema.table(
  'documents',
  {
    number: text().primaryKey(),
    kind: text().$type<OrderView['documents'][number]['kind']>().notNull(),
    orderId: bigint(int8)
      .notNull()
      .references(() => orders.id),
    issuer: jsonb().$type<Issuer>().notNull(),
    lines: jsonb().$type<DocumentLine[]>().notNull(),
    totalSatang: bigint(int8).notNull(),
    vatSatang: bigint(int8).notNull(),
    /** Of a credit note: why, and the value before VAT that it lowers. */
    correction: jsonb().$type<{ reason: string; valueBeforeSatang: number }>(),
    issuedAt: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.orderId), index().on(table.issuedAt)],
);
export type TaxDocument = typeof documents.$inferSelect;
export type DocumentContent = Omit<TaxDocument, 'number' | 'issuer' | 'issuedAt'>;

/** Documents that wait for a number, since after a restore nobody knows which is next. */
export const heldDocuments = schema.table('held_documents', {
  id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
  orderId: bigint(int8)
    .notNull()
    .references(() => orders.id),
  content: jsonb().$type<DocumentContent>().notNull(),
});
