import type { Db } from '@krapao/db';
import PgBoss from 'pg-boss';
import { bossDb } from './boss-db';
import type { Worker } from './definitions';
import { SUBSCRIPTIONS_CHANGED } from './enqueue';

const DAY_SECONDS = 86_400;
// Making a queue alters a shared table, which replicas must not do at the same time.
const LOCK_QUEUES = `select pg_advisory_xact_lock(hashtext('krapao.queues'))`;

const INDEXES = {
  // Without it, taking one job sorts the whole backlog.
  job_in_turn: `(name, created_on, id) where state < 'active'`,
  job_waiting_by_key: `(name, singleton_key) where state < 'active' and singleton_key is not null`,
};

// Planning this over every queue's partition takes ten times as long as running it, and a function keeps its plan.
const DUE_QUEUES = `
  create function pgboss.due_queues() returns setof text language plpgsql as $$ begin
    return query select distinct name from pgboss.job where state < 'active' and start_after <= now();
  end $$`;

// Bangkok's, which never changes. By its name, pg-boss's look at every schedule takes four times as long.
const TIME_ZONE = 'UTC+7';

const AS_STORED = `
  select name, retry_limit as "retryLimit", expire_seconds as "expireInSeconds",
    array(select event from pgboss.subscription s where s.name = q.name) as events,
    (select cron from pgboss.schedule s where s.name = q.name and timezone = '${TIME_ZONE}')
  from pgboss.queue q`;

interface StoredQueue {
  name: string;
  retryLimit: number | null;
  expireInSeconds: number | null;
  events: string[];
  cron: string | null;
}

/** Writes only what differs, since most starts change nothing. */
async function declareQueues(
  db: Db,
  boss: PgBoss,
  workers: readonly Worker[],
  schedules: boolean,
): Promise<void> {
  const all = await db.query<StoredQueue>(AS_STORED);
  for (const { queue, event, cron, retries = 8, timeoutSeconds = 60 } of workers) {
    const stored = all.find(({ name }) => name === queue);
    if (stored?.retryLimit !== retries || stored.expireInSeconds !== timeoutSeconds) {
      const policy = {
        retryLimit: retries,
        retryDelay: 5,
        retryBackoff: true,
        expireInSeconds: timeoutSeconds,
      };
      await db.transaction(async (tx) => {
        await tx.query(LOCK_QUEUES);
        const options = JSON.stringify({ policy: 'standard', ...policy });
        await tx.query('select pgboss.create_queue($1, $2::text::json)', [queue, options]);
      });
      if (stored) await boss.updateQueue(queue, { name: queue, ...policy });
    }
    if (event && !stored?.events.includes(event)) await boss.subscribe(event, queue);
    if (cron && schedules && stored?.cron !== cron)
      await boss.schedule(queue, cron, {}, { tz: TIME_ZONE });
  }
  await db.transaction(async (tx) => tx.signal(SUBSCRIPTIONS_CHANGED));
}

/** Starts pg-boss, with a queue for each worker and its subscription or schedule. */
export async function startBoss(
  db: Db,
  workers: readonly Worker[],
  options: { schedules: boolean; onError(error: unknown): void },
): Promise<PgBoss> {
  const boss = new PgBoss({
    db: bossDb(db),
    schedule: options.schedules,
    maintenanceIntervalSeconds: 30,
    archiveCompletedAfterSeconds: DAY_SECONDS / 24,
    // Long enough for staff to see and retry it.
    archiveFailedAfterSeconds: 30 * DAY_SECONDS,
    deleteAfterDays: 1,
  });
  boss.on('error', options.onError);
  // pg-boss looks for its schema before it takes its lock, and PostgreSQL then answers from a cache.
  await db.transaction(async (tx) => {
    await tx.query(LOCK_QUEUES);
    if ((await tx.query(`select from pg_namespace where nspname = 'pgboss'`)).length === 0)
      await tx.query('create schema pgboss');
  });
  await boss.start();
  await db.transaction(async (tx) => {
    await tx.query(LOCK_QUEUES);
    for (const [name, columns] of Object.entries(INDEXES)) {
      // IF NOT EXISTS would lock the table.
      if ((await tx.query('select where to_regclass($1) is null', [`pgboss.${name}`])).length > 0)
        await tx.query(`create index ${name} on pgboss.job ${columns}`);
    }
    if ((await tx.query(`select where to_regproc('pgboss.due_queues') is null`)).length > 0)
      await tx.query(DUE_QUEUES);
  });

  await declareQueues(db, boss, workers, options.schedules);
  return boss;
}

/** For a command that queues work for the servers, perhaps before the first of them has started. */
export async function prepareQueues(
  db: Db,
  workers: readonly Worker[],
  { schedules = false } = {},
): Promise<void> {
  // Only its upkeep reports here, and that is stopped before it matters. A failed start throws.
  const boss = await startBoss(db, workers, { schedules, onError: () => undefined });
  await boss.stop({ graceful: false });
}
