import type { Language } from '@krapao/protocol';
import {
  bigint,
  index,
  integer,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';

export const schema = pgSchema('member');

const zoned = { withTimezone: true } as const;

export const members = schema.table(
  'members',
  {
    id: text().primaryKey(),
    status: text().$type<'active' | 'locked' | 'terminated'>().notNull().default('active'),
    tier: text().$type<'unverified' | 'verified'>().notNull().default('unverified'),
    lineUserId: text().unique('members_line_user_id'),
    mobile: text().notNull().unique('members_mobile'),
    /** ISO 3166 alpha-2. */
    nationality: text().notNull(),
    firstNameTh: text().notNull().default(''),
    lastNameTh: text().notNull().default(''),
    firstNameEn: text().notNull(),
    lastNameEn: text().notNull().default(''),
    gender: text().$type<'M' | 'F'>().notNull(),
    /** `1990-02-01`, or `1947-05` or `1947` where the ID card gives no more. */
    birthDate: text().notNull(),
    language: text().$type<Language>().notNull().default('th'),
    promotionCode: text().notNull().unique(),
    recommenderId: text().references((): AnyPgColumn => members.id),
    registeredAt: timestamp(zoned).notNull(),
    /** Set by a PIN reset or a new LINE account. Until then, little value may leave. */
    coolingOffUntil: timestamp(zoned),
    coolingOffSpent: bigint({ mode: 'number' }).notNull().default(0),
  },
  (table) => [index().on(table.recommenderId)],
);

export const secrets = schema.table(
  'secrets',
  {
    memberId: text()
      .notNull()
      .references(() => members.id),
    kind: text().notNull(),
    hash: text().notNull(),
    failures: integer().notNull().default(0),
    lockedUntil: timestamp(zoned),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.kind] })],
);

export const sessions = schema.table(
  'sessions',
  {
    /** The SHA-256 of the token. */
    id: text().primaryKey(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    startedAt: timestamp(zoned).notNull(),
    lastSeenAt: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId)],
);
