import { bigint, index, text, timestamp, uniqueIndex } from 'drizzle-orm/pg-core';
import { int8, payments, schema, zoned } from '../schema';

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
