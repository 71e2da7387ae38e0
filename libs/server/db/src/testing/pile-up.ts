import { vi } from 'vitest';
import type { Db, Tx } from '../db';

const WAITING = `select from pg_stat_activity
  where wait_event_type = 'Lock' and datname = current_database()`;

async function countWaiting(tx: Tx): Promise<number> {
  // A transaction otherwise keeps its first view of the statistics.
  await tx.query('select pg_stat_clear_snapshot()');
  return (await tx.query(WAITING)).length;
}

/**
 * Makes requests truly race: holds the lock that `lock` takes until `count` wait behind it.
 * `beforeRelease` runs in the holder's transaction, once they do.
 */
export async function pileUp<Result>(
  db: Db,
  lock: string | ((tx: Tx) => Promise<unknown>),
  count: number,
  start: () => Promise<Result>,
  beforeRelease?: (tx: Tx) => Promise<unknown>,
): Promise<Result> {
  let blocker = Promise.resolve();
  await new Promise<void>((locked, failed) => {
    blocker = db.transaction(async (tx) => {
      await (typeof lock === 'string' ? tx.query(lock) : lock(tx));
      locked();
      // On its own connection, since those that wait may have taken all the others.
      await vi.waitUntil(async () => (await countWaiting(tx)) >= count, 30_000);
      await beforeRelease?.(tx);
    });
    blocker.catch(failed);
  });
  const [result] = await Promise.all([start(), blocker]);
  return result;
}
