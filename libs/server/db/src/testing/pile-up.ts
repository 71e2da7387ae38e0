import type { Db } from '../db';
import { vi } from 'vitest';

/** Makes requests truly race: holds the lock that `lockSql` takes until `count` wait behind it. */
export async function pileUp<Result>(
  db: Db,
  lockSql: string,
  count: number,
  start: () => Promise<Result>,
): Promise<Result> {
  const waiting = `select from pg_stat_activity
    where wait_event_type = 'Lock' and datname = current_database()`;
  let release = (): void => undefined;
  let blocker = Promise.resolve();
  await new Promise<void>((locked, failed) => {
    blocker = db.transaction(async (tx) => {
      await tx.query(lockSql);
      locked();
      await new Promise<void>((resolve) => (release = resolve));
    });
    blocker.catch(failed);
  });
  const result = start();
  await vi
    .waitUntil(async () => (await db.query(waiting)).length >= count, 30_000)
    .finally(() => release());
  await blocker;
  return result;
}
