import type { Db } from '@krapao/db';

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

export function onJob<Data>(job: Job<Data>, run: Work<Data>, options?: WorkerOptions): Worker {
  return { queue: job.name, run, ...options };
}

/** Each listener has its own queue, so that one's failure does not repeat another's work. */
export function onEvent<Data>({ event }: AppEvent<Data>, queue: string, run: Work<Data>): Worker {
  return { queue, event, run };
}

/** Runs on one replica, by Bangkok time. A failed run waits for the next. */
export function onSchedule(cron: string, queue: string, run: (db: Db) => Promise<unknown>): Worker {
  return { queue, cron, retries: 0, run: (_data, { db }) => run(db) };
}

/** Thrown by a worker when trying again cannot help. The job fails at once. */
export class PermanentFailure extends Error {}
