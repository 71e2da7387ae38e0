import { boolean, index, integer, text, timestamp } from 'drizzle-orm/pg-core';
import { schema, toMember, zoned } from '../schema';

/** A member at the first level has no row. */
export const standings = schema.table(
  'standings',
  {
    memberId: text().primaryKey().references(toMember),
    level: integer().notNull(),
    reviewAt: timestamp(zoned).notNull(),
    /** They have been told that they fall at `reviewAt`. */
    warned: boolean().notNull().default(false),
  },
  (table) => [index().on(table.reviewAt)],
);
