import type { Tx } from './db';

/**
 * Waits for every other transaction that has locked this name, and keeps it until this one ends. It
 * is for work that has no row to lock. Names are shared by all libraries, so begin with your own.
 */
export async function lockName(tx: Tx, name: string): Promise<void> {
  await tx.query('select pg_advisory_xact_lock(hashtext($1))', [name]);
}

/** Holds off `lockName`, but not others who share the name. */
export async function shareName(tx: Tx, name: string): Promise<void> {
  await tx.query('select pg_advisory_xact_lock_shared(hashtext($1))', [name]);
}

/** Never waits, and says whether it got the lock. */
export async function tryLockName(tx: Tx, name: string): Promise<boolean> {
  const got = await tx.query('select where pg_try_advisory_xact_lock(hashtext($1))', [name]);
  return got.length > 0;
}
