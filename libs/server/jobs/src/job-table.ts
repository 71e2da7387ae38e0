import { createHash } from 'node:crypto';
import type { Queryable } from '@krapao/db';

export interface TakenJob {
  id: string;
  data: object;
}

const tables = new Map<string, string>();

/**
 * A queue's own partition, as pg-boss names it. A statement on the whole of `pgboss.job`, as pg-boss's
 * own are, plans or locks every queue's, and costs more than most jobs do.
 */
function tableOf(queue: string): string {
  const table = tables.get(queue) ?? `pgboss.j${createHash('sha224').update(queue).digest('hex')}`;
  tables.set(queue, table);
  return table;
}

/** Marks some jobs done and takes up to `count` more, oldest first, in one statement. */
export function finishAndTake(
  db: Queryable,
  queue: string,
  { done, count }: { done: string[]; count: number },
): Promise<TakenJob[]> {
  const table = tableOf(queue);
  return db.query<TakenJob>(
    `with finished as (
       update ${table} set state = 'completed', completed_on = now()
       where name = $1 and id = any($2::uuid[]) and state = 'active'
     ), taken as (
       update ${table} set state = 'active', started_on = now(),
         retry_count = retry_count + (started_on is not null)::int
       where name = $1 and id = any(array(
         select id from ${table} where name = $1 and state < 'active' and start_after <= now()
         order by created_on, id limit $3 for update skip locked))
       returning id, data, created_on
     )
     select id, data from taken order by created_on, id`,
    [queue, done, count],
  );
}

/** Gives false if it was done already. */
export async function markDone(db: Queryable, queue: string, jobId: string): Promise<boolean> {
  const marked = await db.query(
    `update ${tableOf(queue)} set state = 'completed', completed_on = now()
     where name = $1 and id = $2 and state <> 'completed' returning id`,
    [queue, jobId],
  );
  return marked.length > 0;
}

export async function isWaiting(db: Queryable, queue: string, key: string): Promise<boolean> {
  const equal = `select from ${tableOf(queue)} where name = $1 and singleton_key = $2 and state < 'active' limit 1`;
  return (await db.query(equal, [queue, key])).length > 0;
}

const ADD = `
  insert into pgboss.job (name, data, singleton_key, start_after, keep_until,
    expire_in, retry_limit, retry_delay, retry_backoff, policy)
  select name, $2::text::jsonb, $3, due, due + interval '14 days',
    make_interval(secs => expire_seconds), retry_limit, retry_delay, retry_backoff, policy
  from pgboss.queue, (select now() + make_interval(secs => $4) as due) given
  where name = any($1) returning name`;

/** One job in each of these queues, under that queue's policy. Gives how many queues exist. */
export async function addJobs(
  db: Queryable,
  queues: string[],
  { data, key, delaySeconds = 0 }: { data: object; key?: string; delaySeconds?: number },
): Promise<number> {
  return (await db.query(ADD, [queues, JSON.stringify(data), key ?? null, delaySeconds])).length;
}
