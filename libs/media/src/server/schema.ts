import { readView } from '@krapao/db/read-view';
import { members } from '@krapao/member/server/schema';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgSchema, text, timestamp } from 'drizzle-orm/pg-core';
import type { DocumentFormat } from '../contract';
import type { Exif } from './pictures/read-exif';

export const schema = pgSchema('media');

export const files = schema.table(
  'files',
  {
    /** Random, so that nobody finds a public file without being shown it. */
    id: text().primaryKey(),
    purpose: text().notNull(),
    /** Null for what staff uploaded, and for what outlasted an account. */
    memberId: text().references(() => members.id),
    /** A keyed hash of the uploader and their idempotency key, by which a retry finds this row. */
    uploadKey: text().notNull().unique(),
    isPublic: boolean().notNull(),
    outlastsAccount: boolean().notNull(),
    /** The file's own key, under `ENCRYPTION_KEYS`. Null when the file is not encrypted. */
    wrappedKey: text(),
    format: text().$type<'jpeg' | 'png' | DocumentFormat>().notNull(),
    /** 0 for a PDF or a recording. */
    width: integer().notNull(),
    height: integer().notNull(),
    pages: integer(),
    milliseconds: integer(),
    /** Of both variants together. */
    bytes: integer().notNull(),
    inGallery: boolean().notNull().default(false),
    /** Read only for the gallery. It is never written into a stored picture. */
    exif: jsonb().$type<Exif>(),
    attached: boolean().notNull().default(false),
    uploadedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    index().on(table.memberId, table.purpose),
    index('files_in_gallery')
      .on(table.memberId, table.uploadedAt, table.id)
      .where(sql`in_gallery`),
    index('files_unattached')
      .on(table.uploadedAt)
      .where(sql`not attached`),
  ],
);

/** What other libraries may join: all but the file's keys. */
export const filesView = readView(schema, files, [
  'id',
  'purpose',
  'memberId',
  'isPublic',
  'format',
  'width',
  'height',
  'pages',
  'milliseconds',
  'bytes',
  'inGallery',
  'exif',
  'attached',
  'uploadedAt',
]);

export const allowances = schema.table('allowances', {
  memberId: text()
    .primaryKey()
    .references(() => members.id),
  mb: integer().notNull(),
  until: timestamp({ withTimezone: true }).notNull(),
});

/** A resumable upload that has yet to become a file. */
export const uploads = schema.table(
  'uploads',
  {
    id: text().primaryKey(),
    purpose: text().notNull(),
    /** `member:<id>` or `staff:<id>`. */
    uploader: text().notNull(),
    memberId: text().references(() => members.id),
    bytes: integer().notNull(),
    received: integer().notNull().default(0),
    /** As a file's. Its parts are encrypted under it. */
    wrappedKey: text(),
    touchedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.uploader), index().on(table.memberId)],
);

/** A row comes before its object in the store, so that not even a crash leaves one unknown. */
export const uploadParts = schema.table(
  'upload_parts',
  {
    id: text().primaryKey(),
    uploadId: text()
      .notNull()
      .references(() => uploads.id),
    /** Its place in the file. Null until it is in the store and counts. */
    start: integer(),
  },
  (table) => [index().on(table.uploadId)],
);
