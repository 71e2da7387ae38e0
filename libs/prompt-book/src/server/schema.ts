import { members } from '@krapao/member/server/schema';
import type { Localized } from '@krapao/protocol';
import {
  index,
  integer,
  jsonb,
  pgSchema,
  text,
  timestamp,
  unique,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import type { Tool } from '../contract';

export const schema = pgSchema('prompt_book');

const toMember = (): typeof members.id => members.id;
const zoned = { withTimezone: true } as const;

export const categories = schema.table('categories', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  parentId: integer().references((): AnyPgColumn => categories.id),
  name: jsonb().$type<Localized>().notNull(),
});

export const library = schema.table('library', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  categoryId: integer()
    .notNull()
    .references(() => categories.id),
  name: jsonb().$type<Localized>().notNull(),
  description: jsonb().$type<Localized>().notNull(),
  detail: jsonb().$type<Localized>().notNull(),
  tool: text().$type<Tool>().notNull(),
  uses: integer().notNull().default(0),
  createdAt: timestamp(zoned).notNull(),
});

export const folders = schema.table(
  'folders',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    memberId: text().notNull().references(toMember),
    name: text().notNull(),
    /** The name without its case and odd spacing. */
    nameKey: text().notNull(),
  },
  (table) => [unique('folders_name').on(table.memberId, table.nameKey)],
);

export const prompts = schema.table(
  'prompts',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    memberId: text().notNull().references(toMember),
    folderId: integer()
      .notNull()
      .references(() => folders.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    nameKey: text().notNull(),
    description: text().notNull(),
    detail: text().notNull(),
    tool: text().$type<Tool>().notNull(),
    uses: integer().notNull().default(0),
    shareToken: text().unique('prompts_share_token'),
    createdAt: timestamp(zoned).notNull(),
  },
  (table) => [unique('prompts_name').on(table.memberId, table.nameKey), index().on(table.folderId)],
);
