import { bigint, index, jsonb, pgSchema, text, timestamp } from 'drizzle-orm/pg-core';

export const schema = pgSchema('settings');

export const changes = schema.table(
  'changes',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    key: text().notNull(),
    // Wrapped, because Drizzle would parse a bare JSON string a second time.
    content: jsonb().$type<{ value: unknown }>().notNull(),
    effectiveFrom: timestamp({ withTimezone: true }).notNull(),
    changedBy: text().notNull(),
    changedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.key, table.effectiveFrom)],
);
