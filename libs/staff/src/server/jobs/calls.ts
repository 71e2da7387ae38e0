import { CONSOLE_PAGE, cursorParts, handle, toPage, type Handler } from '@krapao/http';
import { readFailedJobs, retryFailedJobs } from '@krapao/jobs';
import { listFailedJobs, retryJobs, staffErrors } from '../../contract';
import { recordAudit } from '../audit/record-audit';

const POSITION = /^(\d{1,17})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

export const jobCalls: Handler[] = [
  handle(listFailedJobs, async ({ db, input: { search = '', cursor } }) => {
    const after = cursor ? cursorParts(cursor, POSITION) : undefined;
    const rows = await readFailedJobs(db, { search, limit: CONSOLE_PAGE + 1, after });
    const items = rows.map((job) => ({ ...job, failedAt: new Date(job.failedAt).toISOString() }));
    return toPage(items, CONSOLE_PAGE, ({ failedAtMicros, id }) => `${failedAtMicros}_${id}`);
  }),

  handle(retryJobs, ({ db, caller, input: { queue, jobId } }) =>
    db.transaction(async (tx) => {
      const count = await retryFailedJobs(tx, queue, jobId);
      if (count === 0) throw staffErrors.refusal('job_not_failed');
      const details = { jobId, count };
      await recordAudit(tx, caller, { action: 'job.retry', subject: `queue:${queue}`, details });
      return { count };
    }),
  ),
];
