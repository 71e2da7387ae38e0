import type { Localized } from '@krapao/protocol';
import { integer, jsonb, pgSchema, text, timestamp } from 'drizzle-orm/pg-core';

export const schema = pgSchema('brand');

/** Named by a digest of their content, so a browser may keep one for ever. */
export const logos = schema.table('logos', {
  id: text().primaryKey(),
  pngBase64: text().notNull(),
});

/** A change adds a row, since a document keeps the brand of the day that it was issued. */
export const brands = schema.table('brands', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  since: timestamp({ withTimezone: true }).notNull(),
  name: jsonb().$type<Localized>().notNull(),
  card: jsonb().$type<Localized>().notNull(),
  points: jsonb().$type<Localized>().notNull(),
  primary: text().notNull(),
  secondary: text().notNull(),
  logoId: text().references(() => logos.id),
});
