import { EventEmitter } from 'node:events';
import type { Tx } from '@krapao/db';
import PgBoss from 'pg-boss';
import { bossQueries } from './boss-db';
import type { AppEvent, Job } from './definitions';

/** Lets this process's runner start a job at once. Other replicas find it at their next poll. */
export const queued = new EventEmitter<{ job: [queue: string] }>().setMaxListeners(0);

// Never started: it only builds the insert, which runs on the caller's transaction.
const sender = new PgBoss({
  db: { executeSql: () => Promise.reject(new Error('A job is queued in a transaction.')) },
});

const IS_WAITING = `select from pgboss.job
  where name = $1 and singleton_key = $2 and state < 'active' limit 1`;

interface Queueing {
  delaySeconds?: number;
  /** For a sweep: adds nothing while an equal job waits, so a slow provider builds no backlog. */
  unlessWaiting?: true;
}

export async function enqueue<Data extends object>(
  tx: Tx,
  job: Job<Data>,
  data: Data,
  options: Queueing = {},
): Promise<void> {
  const singletonKey = options.unlessWaiting && JSON.stringify(data);
  if (singletonKey && (await tx.query(IS_WAITING, [job.name, singletonKey])).length > 0) return;
  const id = await sender.send(job.name, data, {
    db: bossQueries(tx),
    startAfter: options.delaySeconds,
    singletonKey,
  });
  // pg-boss drops a job for an unknown queue without a word.
  if (id === null) throw new Error(`No worker is registered for the job ${job.name}.`);
  if (!options.delaySeconds) tx.afterCommit(() => queued.emit('job', job.name));
}

/**
 * A condition in SQL. A busy path adds it to a statement that it runs anyway, and so spends nothing
 * on an event that nobody listens to.
 */
export function hasListeners({ event }: AppEvent<object>): string {
  return `exists (select from pgboss.subscription where event = '${event.replaceAll("'", "''")}')`;
}

/** Queues the event for every listener, in the transaction that caused it. */
export async function publish<Data extends object>(
  tx: Tx,
  { event }: AppEvent<Data>,
  data: Data,
): Promise<void> {
  const listeners = await tx.query<{ name: string }>(
    'select name from pgboss.subscription where event = $1',
    [event],
  );
  for (const listener of listeners) await enqueue(tx, listener, data);
}
