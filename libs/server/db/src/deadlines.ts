import { AsyncLocalStorage } from 'node:async_hooks';
import { databaseErrorOf } from './database-error';

/** For work that somebody is waiting for. Jobs and commands have none. */
export interface Deadlines {
  /** How long a transaction waits for a row. */
  lockMs: number;
  /** How long a statement may run. It costs each lone statement a transaction. */
  statementMs?: number;
  /** How long a connection may say nothing, before it counts as dead. */
  silenceMs: number;
}

const current = new AsyncLocalStorage<Deadlines>();

export function withDeadlines<Result>(deadlines: Deadlines, work: () => Result): Result {
  return current.run(deadlines, work);
}

export const currentDeadlines = (): Deadlines | undefined => current.getStore();

/** What a commit wakes, such as a job, must not inherit the deadlines of the call that made it. */
export const withoutDeadlines = (work: () => void): void => current.exit(work);

export const isLockTimeout = (error: unknown): boolean => databaseErrorOf(error)?.code === '55P03';

export const isStatementTimeout = (error: unknown): boolean =>
  databaseErrorOf(error)?.code === '57014';
