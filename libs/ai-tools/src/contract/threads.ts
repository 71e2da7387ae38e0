import { cursor, defineCall, instant, nothing, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { jobStatus, shownFile, shownJob } from './shown-job';

export const MAX_TITLE_CHARACTERS = 80;
export const folderName = text(40).check(z.minLength(1));

/** Where a member keeps a thread. */
const filing = { title: z.string(), pinned: z.boolean(), folder: z.nullable(z.string()) };

/** A conversation, or one piece of work with its retries. */
const threadRow = z.object({
  id: z.string(),
  tool: z.string(),
  ...filing,
  /** Of a search: the latest turn that has every word, and its text around one of them. */
  match: z.optional(
    z.object({ jobId: z.string(), before: z.string(), found: z.string(), after: z.string() }),
  ),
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
  tool: z.string(),
  ...filing,
  preset: z.nullable(z.string()),
  /** Of a chat, only those that `jobs` read. */
  files: z.array(shownFile),
  jobs: z.array(shownJob),
  hasEarlier: z.boolean(),
  /** The `number` of the oldest turn that a question after these is told, if some no longer fit. */
  remembersFrom: z.nullable(z.int()),
  /** Of all its jobs, with every version, dictation and reading aloud. */
  chargedHundredths: z.int(),
});
export type ShownThread = z.output<typeof thread>;

export const listThreads = defineCall({
  path: 'aichat/threads',
  summary: 'The caller’s conversations and results, latest first',
  access: 'member',
  readOnly: true,
  input: z.object({
    tool: z.optional(text(50)),
    /** Words that one turn must all have, in its question, answer, file names or thread's title. */
    search: z.optional(text(100)),
    pinned: z.optional(z.boolean()),
    folder: z.optional(folderName),
    cursor,
  }),
  output: pageOf(threadRow),
  errors: [],
});

export const getThread = defineCall({
  path: 'aichat/thread',
  summary:
    'One conversation or result, with its files and latest hundred jobs, or the hundred before one',
  access: 'member',
  readOnly: true,
  input: z.object({
    threadId: text(100),
    beforeJobId: z.optional(z.uuid()),
    limit: z._default(z.int().check(z.minimum(1), z.maximum(100)), 100),
  }),
  output: thread,
  errors: ['result_not_found'],
});

export const listFolders = defineCall({
  path: 'aichat/folders',
  summary: 'The caller’s folders. One lasts as long as it holds a thread',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(z.string()),
  errors: [],
});

export const deleteThreads = defineCall({
  path: 'aichat/deleteThreads',
  summary: 'Deletes conversations and results for good, with their files',
  access: 'member',
  input: z.object({ threadIds: z.array(z.uuid()) }),
  output: nothing,
  errors: ['thread_busy'],
  makesStale: [listThreads, listFolders, 'files'],
});
