import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '@krapao/db';
import { finishAndTake, type TakenJob } from './job-table';

/** Takes one queue's jobs as it has room for them, and marks those that are done. */
export interface Lane {
  /** There may be a job to take. */
  wake(): void;
  isBusy(): boolean;
  /** Until nothing runs, and all that has finished is marked. */
  idle(): Promise<void>;
  /** It takes no more. */
  close(): void;
}

export interface LaneOptions {
  queue: string;
  concurrency: number;
  /** A pause before each turn, so that one query serves many jobs. */
  gatherMs?: number;
  /** Gives whether it is done, and has yet to be marked so. */
  run(job: TakenJob): Promise<boolean>;
  onError(error: unknown): void;
}

export function createLane(db: Db, options: LaneOptions): Lane {
  const { queue, concurrency, gatherMs, run, onError } = options;
  const running = new Set<Promise<void>>();
  const done = new Set<string>();
  let mayHaveJobs = false;
  let closed = false;
  let turning: Promise<void> | undefined;
  const canTake = (): boolean => mayHaveJobs && !closed && running.size < concurrency;
  const hasWork = (): boolean => done.size > 0 || canTake();

  function start(job: TakenJob): void {
    const work: Promise<void> = run(job)
      .then((isDone) => void (isDone && done.add(job.id)), onError)
      .finally(() => {
        running.delete(work);
        turn();
      });
    running.add(work);
  }

  async function takeTurn(): Promise<void> {
    if (gatherMs) await sleep(gatherMs);
    const ids = [...done];
    const count = canTake() ? concurrency - running.size : 0;
    if (count > 0) mayHaveJobs = false;
    const jobs = await finishAndTake(db, queue, { done: ids, count });
    for (const id of ids) done.delete(id);
    mayHaveJobs ||= count > 0 && jobs.length === count;
    jobs.forEach(start);
  }

  /** After a failure it waits to be woken, and then marks what it could not. */
  function turn(): void {
    if (turning || !hasWork()) return;
    turning = takeTurn().then(
      () => {
        turning = undefined;
        turn();
      },
      (error: unknown) => {
        turning = undefined;
        onError(error);
      },
    );
  }

  const isBusy = (): boolean => turning !== undefined || running.size > 0;
  return {
    isBusy,
    wake() {
      mayHaveJobs = true;
      turn();
    },
    async idle() {
      while (isBusy()) await Promise.all([turning, ...running]);
    },
    close: () => void (closed = true),
  };
}
