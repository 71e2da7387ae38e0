import { index, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { schema, zoned } from '../schema';

/** People and bodies on a sanctions list. */
export const listed = schema.table(
  'listed',
  {
    list: text().$type<'un' | 'thai'>().notNull(),
    reference: text().notNull(),
    name: text().notNull(),
    born: text().notNull(),
    /** Their normalised names and numbers. */
    marks: text().array().notNull(),
    importedAt: timestamp(zoned).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.list, table.reference] }),
    index().using('gin', table.marks),
  ],
);
