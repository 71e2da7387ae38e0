import type { Tx } from '@krapao/db';
import { BY_OPERATOR, lockAccountsOf } from '@krapao/ledger';
import { creditAccounts, forfeit } from '../accounts';
import { reasons } from '../ledger-terms';
import { lockPlan } from './plan';

/** Locks the plan and, if it has ended, takes back its credit, which a new month would revive. */
export async function expirePlan(tx: Tx, memberId: string): Promise<void> {
  const { proUntil } = await lockPlan(tx, memberId);
  if (!proUntil || proUntil > tx.now()) return;
  // All of them, in order, since a payment may go on to lock the card or the points.
  await lockAccountsOf(tx, memberId);
  const { pro } = await creditAccounts(tx, memberId);
  if (pro) await forfeit(tx, pro, reasons.credit_expired, BY_OPERATOR);
}
