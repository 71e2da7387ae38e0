import { files } from '@krapao/media/server/schema';
import { members } from '@krapao/member/server/schema';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';

export const schema = pgSchema('gallery');

export const items = schema.table(
  'items',
  {
    /** Whoever discards the file removes it from here too. */
    id: text()
      .primaryKey()
      .references(() => files.id, { onDelete: 'cascade' }),
    memberId: text()
      .notNull()
      .references(() => members.id),
    /** These three are what the phone said of a synced photo, and null for an AI result. */
    fingerprint: text(),
    fileName: text(),
    modifiedAt: timestamp({ withTimezone: true }),
    /** These three are worked out, and album improvement works them out again. */
    takenAt: timestamp({ withTimezone: true }).notNull(),
    place: jsonb().$type<Localized>(),
    device: text(),
  },
  (table) => [
    unique('items_fingerprint').on(table.memberId, table.fingerprint),
    index('items_timeline').on(table.memberId, table.takenAt, table.id),
  ],
);

export const albums = schema.table(
  'albums',
  {
    id: text().primaryKey(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    name: text().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [uniqueIndex('albums_name').on(table.memberId, sql`lower(name)`)],
);

export const albumItems = schema.table(
  'album_items',
  {
    albumId: text()
      .notNull()
      .references(() => albums.id, { onDelete: 'cascade' }),
    itemId: text()
      .notNull()
      .references(() => items.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.albumId, table.itemId] }), index().on(table.itemId)],
);

export const syncs = schema.table('syncs', {
  memberId: text()
    .primaryKey()
    .references(() => members.id),
  total: integer().notNull(),
  /** The fingerprints of photos that have yet to arrive. */
  pending: text().array().notNull(),
  albumId: text().references(() => albums.id, { onDelete: 'set null' }),
});

export const improvements = schema.table('improvements', {
  memberId: text()
    .primaryKey()
    .references(() => members.id),
  total: integer().notNull(),
  done: integer().notNull(),
  changed: integer().notNull(),
  /** It goes through the items in order of id. Null once it has finished. */
  afterId: text(),
  advancedAt: timestamp({ withTimezone: true }).notNull(),
});
