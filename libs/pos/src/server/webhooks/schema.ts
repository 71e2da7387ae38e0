import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { EventType } from '../../contract/integration';
import { charges } from '../merchant/schema';
import { int8, schema, toStore, zoned } from '../schema';

export const events = schema.table(
  'events',
  {
    id: text().primaryKey(),
    serial: bigint(int8).notNull().generatedAlwaysAsIdentity(),
    storeId: uuid().notNull().references(toStore),
    chargeId: text()
      .notNull()
      .references(() => charges.id),
    type: text().$type<EventType>().notNull(),
    /** As it is signed and sent, every time. */
    body: text().notNull(),
    delivered: boolean().notNull().default(false),
    attempts: integer().notNull().default(0),
    lastAnswer: text(),
    nextAttemptAt: timestamp(zoned),
    createdAt: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.storeId, table.serial),
    index().on(table.createdAt),
    index()
      .on(table.nextAttemptAt)
      .where(sql`next_attempt_at is not null`),
  ],
);
