import { EventEmitter } from 'node:events';
import type { Tx } from '@krapao/db';
import { concernsListener, type AppEvent, type Job } from './definitions';
import { addJobs, isWaiting } from './job-table';

/** Lets this process's runner start a job at once. Other replicas find it at their next poll. */
export const queued = new EventEmitter<{ job: [queue: string] }>().setMaxListeners(0);

export const SUBSCRIPTIONS_CHANGED = 'subscriptions';

interface Queueing {
  delaySeconds?: number;
  /** For a sweep: adds nothing while an equal job waits, so a slow provider builds no backlog. */
  unlessWaiting?: true;
}

export async function enqueue<Data extends object>(
  tx: Tx,
  { name }: Job<Data>,
  data: Data,
  { delaySeconds, unlessWaiting }: Queueing = {},
): Promise<void> {
  const key = unlessWaiting && JSON.stringify(data);
  if (key && (await isWaiting(tx, name, key))) return;
  if ((await addJobs(tx, [name], { data, key, delaySeconds })) === 0)
    throw new Error(`No worker is registered for the job ${name}.`);
  if (!delaySeconds) tx.afterCommit(() => queued.emit('job', name));
}

/** The queues that listen, on any replica. A busy path asks before it gathers an event's data. */
export async function listenersOf(tx: Tx, { event }: AppEvent<object>): Promise<string[]> {
  const all = await tx.remember(SUBSCRIPTIONS_CHANGED, () =>
    tx.query<{ event: string; name: string }>('select event, name from pgboss.subscription'),
  );
  return all.flatMap((one) => (one.event === event ? one.name : []));
}

/** Queues the event for every listener that it concerns, in the transaction that caused it. */
export async function publish<Data extends object>(
  tx: Tx,
  event: AppEvent<Data>,
  data: Data,
): Promise<void> {
  const queues = (await listenersOf(tx, event)).filter((queue) => concernsListener(queue, data));
  if (queues.length === 0) return;
  await addJobs(tx, queues, { data });
  tx.afterCommit(() => queues.forEach((queue) => queued.emit('job', queue)));
}
