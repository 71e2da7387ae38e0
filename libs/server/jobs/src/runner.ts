import { databaseErrorOf, type Db } from '@krapao/db';
import type PgBoss from 'pg-boss';
import { PermanentFailure, type Worker } from './definitions';
import { queued } from './enqueue';
import { startBoss } from './start-boss';

const POLL_MS = 1000;

export interface JobRunner {
  /** Runs every job that is due, and those that they queue. */
  drain(): Promise<void>;
  /** Lets running jobs finish. */
  stop(): Promise<void>;
}

export interface RunnerOptions {
  /** Off in tests, where nothing runs until `drain()`. */
  automatic: boolean;
  /** No job starts by itself while this is false. */
  isReady?(): boolean;
  onError(error: unknown, job?: { queue: string; jobId: string }): void;
  onRun?(queue: string, outcome: 'done' | 'failed'): void;
}

/**
 * pg-boss's own workers each poll their queue and pause after every job. This loop asks once for
 * all queues, and keeps going while there is work.
 */
export async function startJobs(
  db: Db,
  workers: readonly Worker[],
  { automatic, isReady = () => true, onError, onRun }: RunnerOptions,
): Promise<JobRunner> {
  const boss = await startBoss(db, workers, { schedules: automatic, onError });
  const lanes = new Map(workers.map((worker) => [worker, new Set<Promise<void>>()]));
  const busy = (): Promise<void>[] => [...lanes.values()].flatMap((running) => [...running]);
  let stopped = false;

  async function runOne(worker: Worker, job: PgBoss.Job): Promise<void> {
    try {
      await worker.run(job.data as never, { db, jobId: job.id });
      await boss.complete(worker.queue, job.id);
      onRun?.(worker.queue, 'done');
    } catch (error) {
      onError(error, { queue: worker.queue, jobId: job.id });
      onRun?.(worker.queue, 'failed');
      if (error instanceof PermanentFailure) {
        const spendRetries =
          'update pgboss.job set retry_limit = retry_count where name = $1 and id = $2';
        await db.query(spendRetries, [worker.queue, job.id]);
      }
      await boss.fail(worker.queue, job.id, { message: describe(error) });
    }
  }

  async function workThrough(worker: Worker): Promise<void> {
    while (!stopped) {
      const [job] = await boss.fetch<object>(worker.queue, { batchSize: 1 });
      if (!job) return;
      await runOne(worker, job);
    }
  }

  async function startDue(): Promise<void> {
    const due = await db.query<{ name: string; waiting: number }>(
      `select name, count(*) as waiting from pgboss.job
        where state < 'active' and start_after <= now() group by name`,
    );
    for (const [worker, running] of lanes) {
      const waiting = due.find(({ name }) => name === worker.queue)?.waiting ?? 0;
      const free = (worker.concurrency ?? 2) - running.size;
      for (let started = 0; started < Math.min(waiting, free); started++) {
        const lane: Promise<void> = workThrough(worker)
          .catch(onError)
          .finally(() => running.delete(lane));
        running.add(lane);
      }
    }
  }

  let polling: Promise<void> | undefined;
  function poll(): void {
    if (!isReady()) return;
    polling ??= startDue()
      .catch(onError)
      .finally(() => (polling = undefined));
  }
  const timer = automatic ? setInterval(poll, POLL_MS) : undefined;
  if (automatic) queued.on('job', poll);

  return {
    async drain() {
      for (await startDue(); busy().length > 0; await startDue()) await Promise.all(busy());
    },
    async stop() {
      stopped = true;
      clearInterval(timer);
      queued.off('job', poll);
      await polling;
      await Promise.all(busy());
      await boss.stop({ graceful: false });
    },
  };
}

/** What staff read beside a failed job. A database error's text may hold members' values. */
function describe(error: unknown): string {
  const code = databaseErrorOf(error)?.code;
  if (code || (error instanceof Error && 'params' in error)) return `Database error ${code ?? ''}`;
  return error instanceof Error ? error.message : String(error);
}
