import { members } from '@krapao/member/server/schema';
import { index, pgSchema, text, timestamp } from 'drizzle-orm/pg-core';

export const schema = pgSchema('auth');

const zoned = { withTimezone: true } as const;

/** How far one caller has come with a PIN reset. */
export const pinResets = schema.table(
  'pin_resets',
  {
    /** The LINE account or the session that passed the steps. */
    owner: text().primaryKey(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    passed: text().$type<'otp' | 'answer'>().notNull(),
    expiresAt: timestamp(zoned).notNull(),
  },
  (table) => [index().on(table.memberId)],
);

/** Per member rather than per caller, so that starting over gains nothing. */
export const answerLocks = schema.table('answer_locks', {
  memberId: text()
    .primaryKey()
    .references(() => members.id),
  lockedUntil: timestamp(zoned).notNull(),
});

export const termsAcceptances = schema.table('terms_acceptances', {
  memberId: text()
    .primaryKey()
    .references(() => members.id),
  acceptedAt: timestamp(zoned).notNull(),
});
