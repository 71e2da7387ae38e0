import { bigint, index, jsonb, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import type { AudienceFilter } from '../../contract';
import { int8, schema, toMember, zoned } from '../schema';

/** A row never changes, since campaigns are approved for it. */
export const audiences = schema.table('audiences', {
  id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
  name: text().notNull(),
  /** Null for an imported list. */
  filter: jsonb().$type<AudienceFilter>(),
  /** Of a list, so that importing it again adds nothing. */
  fingerprint: text().unique(),
  createdAt: timestamp(zoned).notNull(),
});
export type Audience = typeof audiences.$inferSelect;

export const listMembers = schema.table(
  'list_members',
  {
    audienceId: bigint(int8)
      .notNull()
      .references(() => audiences.id),
    memberId: text().notNull().references(toMember),
  },
  (table) => [
    primaryKey({ columns: [table.audienceId, table.memberId] }),
    index().on(table.memberId),
  ],
);
