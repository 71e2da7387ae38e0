import { index, integer, json, pgSchema, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';

export const schema = pgSchema('http');

/** Never pruned: a key that moved value must not become usable again. */
export const idempotencyKeys = schema.table(
  'idempotency_keys',
  {
    owner: text().notNull(),
    key: text().notNull(),
    fingerprint: text().notNull(),
    result: json(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.owner, table.key] })],
);

/** What a changing call answered, for a repeat within minutes. `reply` is null while it runs. */
export const keptReplies = schema.table('kept_replies', {
  id: text().primaryKey(),
  /** Encrypted. */
  reply: text(),
  expiresAt: timestamp({ withTimezone: true }).notNull(),
});

export const rateCounters = schema.table(
  'rate_counters',
  {
    key: text().primaryKey(),
    count: integer().notNull(),
    resetsAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.resetsAt)],
);

/**
 * The limits that nearly every call counts against. Unlogged, and with no second index, so that a read
 * writes no WAL. A crash forgets at most a minute's count.
 */
export const minuteCounters = schema.table('minute_counters', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: timestamp({ withTimezone: true }).notNull(),
});

export const demoSteps = schema.table('demo_steps', { id: text().primaryKey() });

/** Which secret and which use this database belongs to. See `marks.ts`. */
export const marks = schema.table('marks', { name: text().primaryKey(), value: text().notNull() });
