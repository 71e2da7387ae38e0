import type { SubWindowEnding } from '@krapao/protocol';
import { pgSchema, text, timestamp } from 'drizzle-orm/pg-core';

export const schema = pgSchema('subwindow');

/** Tokens are stored as keyed hashes, and what the windows tell each other is encrypted. */
export const exchanges = schema.table('exchanges', {
  msit: text().primaryKey(),
  mst: text().notNull().unique(),
  challenge: text().notNull(),
  appData: text(),
  status: text().$type<SubWindowEnding>(),
  result: text(),
  expiresAt: timestamp({ withTimezone: true }).notNull(),
});
