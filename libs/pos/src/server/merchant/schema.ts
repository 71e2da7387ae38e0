import { sql } from 'drizzle-orm';
import { bigint, index, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { qrs } from '../qrs/schema';
import { int8, schema, toKey, toStore, zoned } from '../schema';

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
