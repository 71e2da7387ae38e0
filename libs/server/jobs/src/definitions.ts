import type { Db, Tx } from '@krapao/db';
import { markDone } from './job-table';

export interface Job<Data> {
  name: string;
  /** Carries the type alone. */
  data?: Data;
}

/** Something that happened, declared by a core library. Any number of domains may listen. */
export interface AppEvent<Data> {
  event: string;
  /** Carries the type alone. */
  data?: Data;
}

export interface JobRun {
  db: Db;
  /** A UUID that stays the same across retries. */
  jobId: string;
}

export interface WorkerOptions {
  /** After the first attempt, with a delay that doubles from about five seconds. */
  retries?: number;
  concurrency?: number;
  /** In its place, for many short jobs that can wait a moment to be taken together. */
  batch?: { concurrency: number; gatherMs: number };
  /** A job still running after this long counts as lost, and runs again. */
  timeoutSeconds?: number;
}

export interface Worker extends WorkerOptions {
  queue: string;
  event?: string;
  cron?: string;
  run(data: never, run: JobRun): Promise<unknown>;
}

type Work<Data> = (data: Data, run: JobRun) => Promise<unknown>;

/** Job data is stored in the clear, so it holds ids and never secrets. */
export function defineJob<Data extends object>(name: string): Job<Data> {
  return { name };
}

export function defineEvent<Data extends object>(event: string): AppEvent<Data> {
  return { event };
}

/** May run more than once, so it is for work that is safe to repeat, such as a keyed provider call. */
export function onJob<Data>(job: Job<Data>, run: Work<Data>, options?: WorkerOptions): Worker {
  return { queue: job.name, run, ...options };
}

const concerns = new Map<string, (data: never) => boolean>();

/** True also for a listener that this process does not run, which will judge for itself. */
export const concernsListener = (queue: string, data: object): boolean =>
  concerns.get(queue)?.(data as never) ?? true;

/**
 * Takes effect exactly once: the listener's transaction also marks its job done. Each listener has
 * its own queue, so that one's failure does not hold up another. An event that fails `only` costs no job.
 */
export function onEvent<Data>(
  { event }: AppEvent<Data>,
  queue: string,
  run: (tx: Tx, data: Data) => Promise<unknown>,
  { only = () => true }: { only?(data: Data): boolean } = {},
): Worker {
  concerns.set(queue, only);
  return {
    queue,
    event,
    run: (data, { db, jobId }) =>
      db.transaction(async (tx) => {
        if ((await markDone(tx, queue, jobId)) && only(data)) await run(tx, data);
      }),
  };
}

/** Runs on one replica, by Bangkok time. A failed run waits for the next. */
export function onSchedule(cron: string, queue: string, run: (db: Db) => Promise<unknown>): Worker {
  return { queue, cron, retries: 0, run: (_data, { db }) => run(db) };
}

/** Thrown by a worker when trying again cannot help. The job fails at once. */
export class PermanentFailure extends Error {}
