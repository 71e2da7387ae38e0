import type { Turn } from '@krapao/media/contract';
import { members } from '@krapao/member/server/schema';
import { bigint, index, jsonb, real, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { int8, schema, zoned } from '../schema';

export const faceChecks = schema.table(
  'face_checks',
  {
    id: uuid().primaryKey().defaultRandom(),
    position: bigint(int8).notNull().generatedAlwaysAsIdentity(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    status: text().$type<'begun' | 'review' | 'passed' | 'failed' | 'used'>().notNull(),
    turns: jsonb().$type<Turn[]>().notNull(),
    frameIds: jsonb().$type<string[]>().notNull().default([]),
    score: real(),
    begunAt: timestamp(zoned).notNull(),
    usableUntil: timestamp(zoned),
  },
  (table) => [index().on(table.memberId, table.position), index().on(table.status, table.position)],
);
