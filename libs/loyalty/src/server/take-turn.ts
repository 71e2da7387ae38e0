import { lockName, type Tx } from '@krapao/db';

/**
 * Makes this library's work on one member happen one transaction at a time. Take it before any row.
 * The member's own row would not do, since that is locked after their ledger accounts.
 */
export async function takeTurn(tx: Tx, memberId: string): Promise<void> {
  await lockName(tx, `loyalty:${memberId}`);
}
