import { members } from '@krapao/member/server/schema';
import type { Issuer } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  date,
  index,
  integer,
  jsonb,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { MembersDocument } from '../../contract';
import { int8, schema, zoned } from '../schema';

/** A counter, since a sequence leaves a gap when its transaction rolls back. */
export const serials = schema.table('serials', {
  series: text().primaryKey(),
  last: integer().notNull(),
  /** Numbers that were given after a backup, whose documents a restore did not bring back. */
  lost: integer().notNull().default(0),
});

/** Every tax document, with those that sellers issue themselves. A row never changes. */
export const documents = schema.table(
  'documents',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    number: text().notNull().unique(),
    series: text().notNull(),
    serial: integer().notNull(),
    kind: text().$type<MembersDocument['kind']>().notNull(),
    /** Null where its seller shows it to the buyer. */
    memberId: text().references(() => members.id),
    /** The income that its VAT comes out of. */
    account: text().notNull(),
    /** The sale's journal, by its reference and its source. */
    reference: text(),
    source: text(),
    /** The number that it replaces or credits. */
    cites: text(),
    description: jsonb().$type<Localized>().notNull(),
    issuer: jsonb().$type<Issuer>().notNull(),
    /** Encrypted, since a person's tax id is their citizen id. */
    sealedBuyer: text(),
    vatBasisPoints: integer(),
    totalSatang: bigint(int8).notNull(),
    vatSatang: bigint(int8).notNull(),
    /** How it counts in the report: -1 for a credit note, and 0 where it replaces another. */
    sign: integer().$type<1 | 0 | -1>().notNull(),
    day: date().notNull(),
    issuedAt: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.day, table.series, table.serial),
    index().on(table.memberId, table.id),
    index().on(table.reference),
    index().on(table.source),
    index().on(table.cites),
    uniqueIndex('documents_replaced_once')
      .on(table.cites)
      .where(sql`sign = 0`),
  ],
);
export type TaxDocument = typeof documents.$inferSelect;

/** Stores' fees, less those given back, until their month's invoice. */
export const accruedFees = schema.table(
  'accrued_fees',
  {
    month: text().notNull(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    vatBasisPoints: integer().notNull(),
    satang: bigint(int8).notNull(),
  },
  (table) => [primaryKey({ columns: [table.month, table.memberId, table.vatBasisPoints] })],
);
