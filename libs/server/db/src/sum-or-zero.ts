import { sql, type Column, type SQL } from 'drizzle-orm';

/** Drizzle's own `sum` gives text, and null where there is no row. */
export const sumOrZero = (value: Column | SQL): SQL<number> =>
  sql`coalesce(sum(${value}), 0)`.mapWith(Number);
