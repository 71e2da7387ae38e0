import { files } from '@krapao/media/server/schema';
import { members } from '@krapao/member/server/schema';
import type { Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  date,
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
import type { Answer, Question, ScheduledBanner } from '../contract';

export const schema = pgSchema('home');

const int8 = { mode: 'number' } as const;

export const banners = schema.table('banners', {
  id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
  picture: text().$type<ScheduledBanner['picture']>().notNull(),
  fileId: text().references(() => files.id),
  title: jsonb().$type<Localized>().notNull(),
  text: jsonb().$type<Localized>().notNull(),
  buttonLabel: jsonb().$type<Localized>().notNull(),
  buttonTarget: text().notNull(),
  firstDay: date().notNull(),
  lastDay: date(),
});

export const helpArticles = schema.table('help_articles', {
  id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
  position: integer().notNull(),
  question: jsonb().$type<Localized>().notNull(),
  answer: jsonb().$type<Localized>().notNull(),
});

export const surveys = schema.table(
  'surveys',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    title: jsonb().$type<Localized>().notNull(),
    questions: jsonb().$type<Question[]>().notNull(),
    /** Counts changes to the questions, so that answers to older ones are not mistaken for them. */
    revision: integer().notNull().default(1),
    open: boolean().notNull(),
    rewardHundredths: integer().notNull().default(0),
  },
  (table) => [
    uniqueIndex('surveys_one_open')
      .on(table.open)
      .where(sql`open`),
  ],
);

export const surveyAnswers = schema.table(
  'survey_answers',
  {
    id: bigint(int8).primaryKey().generatedAlwaysAsIdentity(),
    surveyId: bigint(int8)
      .notNull()
      .references(() => surveys.id),
    memberId: text()
      .notNull()
      .references(() => members.id),
    answers: jsonb().$type<Answer[]>().notNull(),
    at: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    unique('survey_answers_once').on(table.memberId, table.surveyId),
    index().on(table.surveyId, table.id),
  ],
);

/** Kept by a trigger on the answers. In ten parts, so that members who answer at once seldom wait. */
export const answerCounts = schema.table(
  'survey_answer_counts',
  { surveyId: integer().notNull(), part: integer().notNull(), count: integer().notNull() },
  (table) => [primaryKey({ columns: [table.surveyId, table.part] })],
);
