import { databaseErrorOf, type Db } from '@krapao/db';
import { PermanentFailure, type Worker } from './definitions';
import { queued } from './enqueue';
import type { TakenJob } from './job-table';
import { createLane, type Lane } from './lane';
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

  async function runOne(worker: Worker, job: TakenJob): Promise<boolean> {
    try {
      await worker.run(job.data as never, { db, jobId: job.id });
      onRun?.(worker.queue, 'done');
      // A listener's own transaction has marked it.
      return !worker.event;
    } catch (error) {
      onError(error, { queue: worker.queue, jobId: job.id });
      onRun?.(worker.queue, 'failed');
      if (error instanceof PermanentFailure) {
        const spendRetries =
          'update pgboss.job set retry_limit = retry_count where name = $1 and id = $2';
        await db.query(spendRetries, [worker.queue, job.id]);
      }
      await boss.fail(worker.queue, job.id, { message: describe(error) });
      return false;
    }
  }

  function laneOf(worker: Worker): [string, Lane] {
    const { queue, concurrency = 2, batch } = worker;
    // A drain keeps to the order of the queue, for tests to rely on.
    const pace = batch ? (automatic ? batch : { concurrency: 1 }) : { concurrency };
    return [queue, createLane(db, { queue, ...pace, onError, run: (job) => runOne(worker, job) })];
  }
  const lanes = new Map(workers.map(laneOf));
  const everyLane = [...lanes.values()];
  const idle = (): Promise<unknown> => Promise.all(everyLane.map((lane) => lane.idle()));

  async function wakeDue(): Promise<void> {
    const due = await db.query<{ name: string }>('select name from pgboss.due_queues() as name');
    for (const { name } of due) lanes.get(name)?.wake();
  }

  let polling: Promise<void> | undefined;
  function poll(): void {
    if (!isReady()) return;
    polling ??= wakeDue()
      .catch(onError)
      .finally(() => (polling = undefined));
  }
  function wake(queue: string): void {
    if (isReady()) lanes.get(queue)?.wake();
  }
  const timer = automatic ? setInterval(poll, POLL_MS) : undefined;
  if (automatic) queued.on('job', wake);

  return {
    async drain() {
      for (await wakeDue(); everyLane.some((lane) => lane.isBusy()); await wakeDue()) await idle();
    },
    async stop() {
      for (const lane of everyLane) lane.close();
      clearInterval(timer);
      queued.off('job', wake);
      await polling;
      await idle();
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
