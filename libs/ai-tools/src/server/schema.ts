import { files } from '@krapao/media/server/schema';
import { members } from '@krapao/member/server/schema';
import type { Language, Localized } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgSchema,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import type { EngineName, Example, Failure, Grounding, JobStatus, ToolOptions } from '../contract';

export const schema = pgSchema('ai_tools');

const zoned = { withTimezone: true } as const;
const toMember = (): typeof members.id => members.id;

/** The part of a job's price that one account holds. */
export interface Held {
  holdId: number;
  accountId: number;
  /** Its `CreditSource`'s English name. */
  source: string;
  amount: number;
}

/** A file that a question in a chat read. */
export interface TurnFile {
  id: string;
  name: string;
  /** The question before it read it too. */
  carried: boolean;
}

export const threads = schema.table(
  'threads',
  {
    id: uuid().primaryKey(),
    memberId: text().notNull().references(toMember),
    tool: text().notNull(),
    preset: text(),
    title: text().notNull(),
    files: jsonb().$type<{ id: string; name: string }[]>().notNull(),
    /** The `seq` of its latest job, by which threads are listed. */
    lastSeq: bigint({ mode: 'number' }).notNull().default(0),
    /** The last turn of the version that is shown. */
    headId: uuid(),
    pinned: boolean().notNull().default(false),
    folder: text(),
  },
  (table) => [index().on(table.memberId, table.lastSeq)],
);

export const jobs = schema.table(
  'jobs',
  {
    id: uuid().primaryKey(),
    seq: bigint({ mode: 'number' }).notNull().unique().generatedAlwaysAsIdentity(),
    /** A job outlasts its member and its thread, without content, for the figures of use. */
    memberId: text().references(toMember),
    threadId: uuid().references(() => threads.id),
    /** The turn that it follows. Turns that follow the same one are versions of each other. */
    parentId: uuid(),
    /** One more than its parent's. A job that is inserted without one goes at its thread's end. */
    number: integer().notNull(),
    /** Dictation or reading aloud: paid for in a conversation, and no turn of it. */
    isAside: boolean().notNull().default(false),
    /** What it reads, where that is not all of its thread's files. */
    files: jsonb().$type<TurnFile[]>(),
    tool: text().notNull(),
    engine: text().$type<EngineName>().notNull(),
    status: text().$type<JobStatus>().notNull(),
    prompt: text().notNull(),
    options: jsonb().$type<ToolOptions>().notNull(),
    text: text().notNull().default(''),
    model: text(),
    grounding: jsonb().$type<Grounding>(),
    resultIds: jsonb().$type<string[]>().notNull().default([]),
    /** In the order of `resultIds`. */
    captions: jsonb().$type<string[]>().notNull().default([]),
    missing: integer().notNull().default(0),
    failure: jsonb().$type<Failure>(),
    /** What is held: the most that it can cost. */
    price: integer().notNull(),
    /** Set for an answer that is charged by what it uses. */
    leastPrice: integer(),
    /** What the providers charge us for it, however it ended. */
    costSatang: integer().notNull().default(0),
    charged: integer().notNull().default(0),
    holds: jsonb().$type<Held[]>().notNull(),
    /** An active job that passes this is lost. Its worker keeps moving it on. */
    aliveUntil: timestamp(zoned).notNull(),
    createdAt: timestamp(zoned).notNull(),
  },
  (table) => [
    index().on(table.threadId, table.number),
    index().on(table.memberId),
    index().on(table.createdAt),
    index('jobs_results').using('gin', table.resultIds),
    index('jobs_active')
      .on(table.engine, table.seq)
      .where(sql`status in ('waiting', 'running')`),
  ],
);

export const preferences = schema.table('preferences', {
  memberId: text().primaryKey().references(toMember),
  answerLanguage: text().$type<Language>(),
  toLine: boolean().notNull().default(false),
  instructions: text().notNull().default(''),
});

/** Gemini's copy of a file, so that a second question does not send it again. It outlives ours until Google has deleted it. */
export const geminiFiles = schema.table('gemini_files', {
  fileId: text().primaryKey(),
  uri: text().notNull(),
  /** False while Google is still reading it. */
  ready: boolean().notNull().default(true),
  usableUntil: timestamp(zoned).notNull(),
});

/** What all jobs have cost at the providers, by Bangkok day. */
export const spending = schema.table('spending', {
  day: text().primaryKey(),
  satang: bigint({ mode: 'number' }).notNull(),
});

export const examples = schema.table('examples', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  tool: text().notNull(),
  topic: text().$type<Example['topic']>().notNull(),
  title: jsonb().$type<Localized>().notNull(),
  prompt: jsonb().$type<Localized>().notNull(),
  options: jsonb().$type<ToolOptions>().notNull().default({}),
  fileId: text(),
  /** The picture that the tool was given. */
  beforeFileId: text(),
  /** It may stand for its tool on the hubs, in place of our drawing. */
  featured: boolean().notNull().default(true),
});

/** Which stored picture a job's source was cut from. These links make a picture's versions. */
export const origins = schema.table('origins', {
  sourceId: text()
    .primaryKey()
    .references(() => files.id, { onDelete: 'cascade' }),
  /** It outlasts that picture, so that deleting one version does not hide those before it. */
  pictureId: text().notNull(),
});

export type Job = typeof jobs.$inferSelect;
export type Thread = typeof threads.$inferSelect;
