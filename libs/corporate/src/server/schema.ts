import { members } from '@krapao/member/server/schema';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { CorpRole, Kind, Stamp } from '../contract';

export const schema = pgSchema('corporate');

const zoned = { withTimezone: true } as const;
const toMember = (): typeof members.id => members.id;

export const corporates = schema.table('corporates', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  name: text().notNull(),
  kind: text().$type<Kind>().notNull(),
  seats: integer().notNull(),
  lastDay: date().notNull(),
  suspended: boolean().notNull(),
  /** Nothing until an admin decides, so that a leaked code costs nothing. */
  defaultCap: integer().notNull().default(0),
  codeHash: text().notNull().unique(),
  codeEncrypted: text().notNull(),
  /** The ledger account. */
  poolId: bigint({ mode: 'number' }).notNull(),
  createdAt: timestamp(zoned).notNull(),
});
export type Corporate = typeof corporates.$inferSelect;

const toCorporate = (): typeof corporates.id => corporates.id;

/** A row outlasts the membership, so that leaving and joining again sheds no cap. */
export const people = schema.table(
  'people',
  {
    corpId: integer().notNull().references(toCorporate),
    memberId: text().notNull().references(toMember),
    status: text().$type<'joined' | 'left' | 'removed'>().notNull(),
    role: text().$type<CorpRole>().notNull(),
    cap: integer(),
    supervisorId: text().references(toMember),
    /** The mobile number of a supervisor who has yet to join. */
    awaitedSupervisor: text(),
    joinedAt: timestamp(zoned).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.memberId, table.corpId] }),
    index().on(table.corpId),
    index().on(table.supervisorId),
    uniqueIndex('people_one_corporate')
      .on(table.memberId)
      .where(sql`status = 'joined'`),
  ],
);
export type PersonRow = typeof people.$inferSelect;

export const invitations = schema.table(
  'invitations',
  {
    corpId: integer().notNull().references(toCorporate),
    mobile: text().notNull(),
    role: text().$type<CorpRole>().notNull(),
    cap: integer(),
    supervisorMobile: text(),
  },
  (table) => [primaryKey({ columns: [table.corpId, table.mobile] }), index().on(table.mobile)],
);
export type Invitation = typeof invitations.$inferSelect;

/** What a job holds of the pool, and once it has ended what it was charged. */
export const uses = schema.table(
  'uses',
  {
    jobId: text().primaryKey(),
    corpId: integer().notNull().references(toCorporate),
    memberId: text().references(toMember),
    tool: jsonb().$type<Localized>().notNull(),
    amount: integer().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId, table.at), index().on(table.corpId, table.at)],
);

export const checks = schema.table(
  'checks',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    corpId: integer().notNull().references(toCorporate),
    memberId: text().notNull().references(toMember),
    direction: text().$type<Stamp['direction']>().notNull(),
    latitude: doublePrecision().notNull(),
    longitude: doublePrecision().notNull(),
    accuracyMetres: doublePrecision().notNull(),
    at: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId, table.id), index().on(table.corpId, table.id)],
);
