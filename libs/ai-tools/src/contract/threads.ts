import { cursor, defineCall, instant, nothing, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { jobStatus, shownFile, shownJob } from './shown-job';

/** A conversation, or one piece of work with its retries. */
const threadRow = z.object({
  id: z.string(),
  tool: z.string(),
  title: z.string(),
  /** Of its latest job. */
  status: jobStatus,
  /** The path of a small picture of its latest result, or else of what it was given. */
  thumbnail: z.nullable(z.string()),
  bytes: z.number(),
  updatedAt: instant,
});
export type ThreadRow = z.output<typeof threadRow>;

const thread = z.object({
  id: z.string(),
  preset: z.nullable(z.string()),
  files: z.array(shownFile),
  jobs: z.array(shownJob),
  hasEarlier: z.boolean(),
});
export type ShownThread = z.output<typeof thread>;

export const listThreads = defineCall({
  path: 'aichat/threads',
  summary: 'The caller’s conversations and results, latest first',
  access: 'member',
  readOnly: true,
  input: z.object({ tool: z.optional(text(50)), cursor }),
  output: pageOf(threadRow),
  errors: [],
});

export const getThread = defineCall({
  path: 'aichat/thread',
  summary:
    'One conversation or result, with its files and latest hundred jobs, or the hundred before one',
  access: 'member',
  readOnly: true,
  input: z.object({ threadId: text(100), beforeJobId: z.optional(z.uuid()) }),
  output: thread,
  errors: ['result_not_found'],
});

export const deleteThreads = defineCall({
  path: 'aichat/deleteThreads',
  summary: 'Deletes conversations and results for good, with their files',
  access: 'member',
  input: z.object({ threadIds: z.array(z.uuid()) }),
  output: nothing,
  errors: ['thread_busy'],
  makesStale: [listThreads, 'files'],
});
