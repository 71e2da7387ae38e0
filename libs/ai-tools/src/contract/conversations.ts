import { defineCall, downloadLink, language, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { shownJob } from './shown-job';
import { folderName, getThread, listFolders, listThreads, MAX_TITLE_CHARACTERS } from './threads';

const ofOwn = { access: 'member', errors: ['result_not_found'] } as const;
const byJob = z.object({ jobId: z.uuid() });

export const getJob = defineCall({
  ...ofOwn,
  path: 'aichat/job',
  summary: 'One job, with fresh links to its files',
  readOnly: true,
  input: byJob,
  output: shownJob,
});

export const showVersion = defineCall({
  ...ofOwn,
  path: 'aichat/showVersion',
  summary: 'Makes a conversation go through this turn, and on by the latest turns that followed it',
  input: byJob,
  output: nothing,
  errors: ['result_not_found', 'thread_busy'],
  makesStale: [getThread],
});

export const quoteReading = defineCall({
  ...ofOwn,
  path: 'aichat/readingPrice',
  summary: 'What it costs to have an answer read aloud, and the language that it is in',
  readOnly: true,
  input: byJob,
  output: z.object({ priceHundredths: z.int(), language }),
});

export const fileThread = defineCall({
  ...ofOwn,
  path: 'aichat/fileThread',
  summary: 'Renames a thread, pins it, or puts it in a folder, which a new name makes',
  input: z.object({
    threadId: z.uuid(),
    title: z.optional(text(MAX_TITLE_CHARACTERS).check(z.minLength(1))),
    pinned: z.optional(z.boolean()),
    folder: z.optional(z.nullable(folderName)),
  }),
  output: nothing,
  makesStale: [getThread, listThreads, listFolders],
});

export const renameFolder = defineCall({
  path: 'aichat/renameFolder',
  summary: 'Renames a folder, or with null removes it and keeps its threads',
  access: 'member',
  input: z.object({ folder: folderName, to: z.nullable(folderName) }),
  output: nothing,
  errors: ['folder_exists'],
  makesStale: [getThread, listThreads, listFolders],
});

export const exportThread = defineCall({
  ...ofOwn,
  path: 'aichat/export',
  summary: 'A short-lived link to a conversation as a file, in the version that is shown',
  readOnly: true,
  input: z.object({ threadId: z.uuid(), format: z.enum(['markdown', 'pdf']), language }),
  output: downloadLink,
});
