import { fileId } from '@krapao/media/contract';
import { defineCall, nothing, text, urlPathOf } from '@krapao/protocol';
import * as z from 'zod/mini';
import { getJob } from './conversations';
import { listTools } from './member';
import { type JobStatus, toolOptions } from './shown-job';
import { getThread, listThreads } from './threads';

export const MAX_JOBS_AT_ONCE = 4;
export const MAX_TRANSCRIPT_CHARACTERS = 150_000;

/** One event of a job's stream. `text` is what has been added since the last. */
export interface Progress {
  status: JobStatus;
  /** From 1, while it waits. */
  place: number;
  text: string;
}

/** Server-sent `Progress`, until the job ends. `?from=` skips the text that the reader has. */
export const streamPath = (jobId: string): string => urlPathOf(`aichat/stream/${jobId}`);

const order = z.object({
  tool: text(50),
  prompt: z._default(z.string().check(z.trim()), ''),
  options: z._default(toolOptions, {}),
  /** Goes on with this thread's preset and, unless it is a chat, its files. */
  threadId: z.optional(z.uuid()),
  /**
   * In a conversation, the turn that this follows, if not the last: null puts it first. The turns
   * that followed before are kept as another version. For `speech`, the answer to read aloud.
   */
  parentId: z.optional(z.nullable(z.uuid())),
  /** A new thread is a chat, though a picture or dictation begins it. */
  inChat: z.optional(z.boolean()),
  /** In a chat, all that this question reads: new uploads, and any that the thread has. */
  files: z._default(z.array(z.object({ id: fileId, name: text(255) })).check(z.maxLength(10)), []),
  preset: z.optional(text(50)),
  /** As it was shown: the most that the job can cost. */
  priceHundredths: z.int(),
});
export type Order = z.output<typeof order>;

export const startJob = defineCall({
  path: 'aiService/start',
  summary: 'Holds the price of an AI job, and queues it',
  access: 'member',
  movesValue: true,
  input: order,
  output: z.object({ jobId: z.string(), threadId: z.string() }),
  errors: [
    'prompt_missing',
    'prompt_too_long',
    'forbidden_words',
    'files_wrong',
    'file_not_found',
    'image_size_unsupported',
    'price_changed',
    'credit_insufficient',
    'cap_reached',
    'storage_full',
    'too_many_jobs',
    'queue_busy',
    'too_many_free_endings',
    'daily_spending_reached',
    'outflow_barred',
    'outflow_refused',
    'debt_outstanding',
    'unavailable',
    'adults_only',
    'thread_busy',
    'result_not_found',
    'account_locked',
    'account_terminated',
  ],
  makesStale: [getThread, listThreads, listTools, 'money', 'files'],
});

const byId = z.object({ jobId: z.uuid() });

export const stopJob = defineCall({
  path: 'aiService/stop',
  summary:
    'Cancels a waiting job or a picture that is being made, or stops an answer where it has got to',
  access: 'member',
  input: byId,
  output: nothing,
  errors: ['result_not_found', 'already_started'],
  makesStale: [getThread, getJob, listThreads, listTools, 'money', 'files'],
});

export const sendToLine = defineCall({
  path: 'aichat/linePushMessage',
  summary: 'Sends a job’s result to the caller’s LINE chat',
  access: 'member',
  input: byId,
  output: nothing,
  errors: ['result_not_found', 'line_send_failed'],
  makesStale: [],
});

export const editTranscript = defineCall({
  path: 'aiService/editTranscript',
  summary: 'Saves the caller’s corrections to a transcript',
  access: 'member',
  input: z.extend(byId, { text: text(MAX_TRANSCRIPT_CHARACTERS).check(z.minLength(1)) }),
  output: nothing,
  errors: ['result_not_found'],
  makesStale: [getThread, listThreads],
});
