import type { Tx } from './db';

/** Does `work` and undoes it, to learn now whether it would be refused. */
export async function rehearse(tx: Tx, work: () => Promise<unknown>): Promise<void> {
  await tx.query('savepoint rehearsal');
  await work();
  await tx.query('rollback to savepoint rehearsal');
}
