import type { Queryable } from '@krapao/db';

type Database = Pick<Queryable, 'query'>;

/** For a test that walks every table, and must pass over the queue's. */
export const JOBS_SCHEMA = 'pgboss';

export interface StoredJob {
  id: string;
  queue: string;
  state: 'created' | 'retry' | 'active' | 'completed' | 'cancelled' | 'failed';
  data: Record<string, unknown> | null;
  retryLimit: number;
  /** What its last attempt threw. */
  output: unknown;
}

/** Oldest first. Without a `queue` or a `state`, those of any. */
export function readJobs(
  db: Database,
  { queue, state }: Partial<Pick<StoredJob, 'queue' | 'state'>> = {},
): Promise<StoredJob[]> {
  return db.query<StoredJob>(
    `select id, name as queue, state, data, retry_limit as "retryLimit", output from pgboss.job
      where ($1::text is null or name = $1) and ($2::text is null or state::text = $2)
      order by created_on`,
    [queue ?? null, state ?? null],
  );
}

/** Whether a job waits or runs, in one queue or in any of the product's. */
export async function hasOpenJobs(db: Database, queue?: string): Promise<boolean> {
  const [named, values] = queue ? ['name = $1', [queue]] : [`name not like '\\_\\_pgboss%'`, []];
  const open = `select from pgboss.job where state <= 'active' and ${named} limit 1`;
  return (await db.query(open, values)).length > 0;
}

/** Ends every delay, and frees the jobs that a killed replica took before `lostBefore`. */
export async function hurryJobs(db: Database, lostBefore: Date): Promise<void> {
  await db.query(
    `update pgboss.job
        set start_after = created_on, state = case state when 'active' then 'retry' else state end
      where (state < 'active' and start_after > now()) or (state = 'active' and started_on < $1)`,
    [lostBefore],
  );
}

/** As if every job had been due for so long. */
export async function makeJobsOverdue(db: Database, minutes: number): Promise<void> {
  await db.query('update pgboss.job set start_after = now() - make_interval(mins => $1)', [
    minutes,
  ]);
}

export async function deleteJobs(db: Database): Promise<void> {
  await db.query('delete from pgboss.job');
}

/** pg-boss says nothing when it may not make this queue, and no schedule then ever runs. */
export async function hasScheduleQueue(db: Database): Promise<boolean> {
  return (await db.query(`select from pgboss.queue where name = '__pgboss__send-it'`)).length > 0;
}
