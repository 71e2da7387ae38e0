import { AsyncLocalStorage } from 'node:async_hooks';

/** Where a call came from. */
export interface Origin {
  address: string;
  userAgent: string;
  /** The LINE account that made it, or that its session belongs to. */
  lineUserId: string | null;
}

const current = new AsyncLocalStorage<Origin>();

export function withOrigin<Result>(origin: Origin, work: () => Result): Result {
  return current.run(origin, work);
}

/** Kept beside the call, so that a check deep inside any use case can record it. Undefined in a job. */
export function originOfCall(): Origin | undefined {
  return current.getStore();
}
