import { cursor, defineCall, instant, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';

/** Without its data, which may be a message to a member. */
const failedJob = z.object({
  id: z.string(),
  queue: z.string(),
  attempts: z.int(),
  failedAt: instant,
  error: z.string(),
});

export type FailedJob = z.output<typeof failedJob>;

export const listFailedJobs = defineCall({
  path: 'staff/failedJobs',
  summary: 'The jobs that have used up their retries, newest first',
  access: 'staff',
  roles: ['admin'],
  readOnly: true,
  input: z.object({ search: z.optional(text(200)), cursor }),
  output: pageOf(failedJob),
  errors: [],
});

export const retryJobs = defineCall({
  path: 'staff/retryJobs',
  harmless: 'Every job is safe to repeat',
  summary: 'Gives one failed job, or all those of a queue, another attempt',
  access: 'staff',
  roles: ['admin'],
  input: z.object({ queue: text(200), jobId: z.optional(z.uuid()) }),
  output: z.object({ count: z.int() }),
  errors: ['job_not_failed'],
  makesStale: [listFailedJobs],
});
