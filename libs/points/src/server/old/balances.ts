import type { Tx } from '@krapao/db';
import { openAccounts, post, systemAccount } from '@krapao/ledger';
import { inArray } from 'drizzle-orm';
import { OLD_SYSTEM } from '../accounts';
import { accountNames, reasons } from '../ledger-terms';
import { oldMembers } from '../schema';

export async function importedPoints(tx: Tx, memberIds: string[]): Promise<Map<string, number>> {
  const rows = await tx.select().from(oldMembers).where(inArray(oldMembers.memberId, memberIds));
  return new Map(rows.map(({ memberId, points }) => [memberId, points]));
}

/** Into each member's `old` account, from which `releaseOldPoints` moves a part each day. */
export async function grantOldPoints(
  tx: Tx,
  balances: { memberId: string; points: number }[],
): Promise<void> {
  await tx.insert(oldMembers).values(balances);
  const funded = balances.filter(({ points }) => points > 0);
  if (funded.length === 0) return;
  const owners = funded.map(({ memberId }) => memberId);
  const accounts = await openAccounts(tx, owners, { asset: 'points', name: accountNames.old });
  const from = await systemAccount(tx, 'points', accountNames['old-system']);
  const moves = funded.map(({ memberId, points }) => ({
    from,
    to: accounts.get(memberId) ?? 0,
    amount: points,
  }));
  await post(tx, { reason: reasons.old_import, details: { from: OLD_SYSTEM }, moves });
}
