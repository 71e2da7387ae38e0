import { handle, type Handler } from '@krapao/http';
import { listFailedJobs, retryJobs, staffErrors, type FailedJob } from '../../contract';
import { recordAudit } from '../audit/record-audit';
import { PAGE_SIZE } from '../listing';

// A worker's error and pg-boss's own timeout are stored in different shapes.
const LIST = `
  select id, name as queue, retry_count + 1 as attempts, completed_on as "failedAt", error
    from pgboss.job, coalesce(output ->> 'message', output #>> '{value,message}', '') as error
   where state = 'failed' and strpos(lower(name || ' ' || error), lower($1)) > 0
   order by completed_on desc, id limit $2 offset $3`;

// pg-boss's own retry keeps the old dates, by which its upkeep could archive the job before it ran.
const RETRY = `
  update pgboss.job
     set state = 'retry', retry_limit = retry_count + 1, completed_on = null,
         start_after = created_on, keep_until = now() + interval '14 days'
   where state = 'failed' and name = $1 and ($2::uuid is null or id = $2) returning id`;

export const jobCalls: Handler[] = [
  handle(listFailedJobs, async ({ db, input: { search = '', cursor } }) => {
    const offset = Number(cursor ?? 0);
    const rows = await db.query<FailedJob>(LIST, [search, PAGE_SIZE + 1, offset]);
    return {
      items: rows
        .slice(0, PAGE_SIZE)
        .map((job) => ({ ...job, failedAt: new Date(job.failedAt).toISOString() })),
      nextCursor: rows.length > PAGE_SIZE ? String(offset + PAGE_SIZE) : null,
    };
  }),

  handle(retryJobs, ({ db, caller, input: { queue, jobId } }) =>
    db.transaction(async (tx) => {
      const { length: count } = await tx.query(RETRY, [queue, jobId ?? null]);
      if (count === 0) throw staffErrors.refusal('job_not_failed');
      const details = { jobId, count };
      await recordAudit(tx, caller, { action: 'job.retry', subject: `queue:${queue}`, details });
      return { count };
    }),
  ),
];
