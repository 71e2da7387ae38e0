import type { Queryable } from '@krapao/db';

export interface FailedJobRow {
  id: string;
  queue: string;
  attempts: number;
  failedAt: Date | string;
  /** In microseconds, since a `Date` would round it and so skip or repeat rows. */
  failedAtMicros: string;
  error: string;
}

const MICROS = '(extract(epoch from completed_on) * 1000000)::bigint';

// A worker's error and pg-boss's own timeout are stored in different shapes.
const LIST = `
  select id, name as queue, retry_count + 1 as attempts, completed_on as "failedAt", error,
         ${MICROS}::text as "failedAtMicros"
    from pgboss.job, coalesce(output ->> 'message', output #>> '{value,message}', '') as error
   where state = 'failed' and strpos(lower(name || ' ' || error), lower($1)) > 0
     and ($3::bigint is null or (${MICROS}, id) < ($3, $4::uuid))
   order by completed_on desc, id desc limit $2`;

// pg-boss's own retry keeps the old dates, by which its upkeep could archive the job before it ran.
const RETRY = `
  update pgboss.job
     set state = 'retry', retry_limit = retry_count + 1, completed_on = null,
         start_after = created_on, keep_until = now() + interval '14 days'
   where state = 'failed' and name = $1 and ($2::uuid is null or id = $2) returning id`;

/** Newest first. `after` is the `failedAtMicros` and `id` of the last one that was read. */
export function readFailedJobs(
  db: Queryable,
  { search, limit, after }: { search: string; limit: number; after?: string[] },
): Promise<FailedJobRow[]> {
  return db.query<FailedJobRow>(LIST, [search, limit, ...(after ?? [null, null])]);
}

/** One job, or the whole queue's. Gives how many will run again. */
export async function retryFailedJobs(
  db: Queryable,
  queue: string,
  jobId?: string,
): Promise<number> {
  return (await db.query(RETRY, [queue, jobId ?? null])).length;
}

/** For tests, which do not wait out a job's delay. */
export async function makeJobsDue(db: Queryable): Promise<void> {
  await db.query(`update pgboss.job set start_after = created_on where state < 'active'`);
}
