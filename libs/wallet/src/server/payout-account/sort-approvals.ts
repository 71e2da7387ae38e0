import type { Db, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { lockMember, revealIdentity } from '@krapao/member/server';
import { and, eq, isNull } from 'drizzle-orm';
import { payoutAccounts, payouts } from '../schema';
import { openBeneficiary, type Beneficiary } from './beneficiary';
import type { PayoutAccount } from './read-accounts';

const unsorted = and(eq(payoutAccounts.status, 'approve'), isNull(payoutAccounts.basis));

async function wasPaid(tx: Tx, keys: Keys, memberId: string, to: Beneficiary): Promise<boolean> {
  const paid = await tx
    .select({ sealed: payouts.beneficiary })
    .from(payouts)
    .where(and(eq(payouts.memberId, memberId), eq(payouts.status, 'success')));
  return paid
    .map(({ sealed }) => openBeneficiary(keys, sealed))
    .some(({ bankCode, number }) => bankCode === to.bankCode && number === to.number);
}

async function sortApproval(tx: Tx, keys: Keys, { id, memberId }: PayoutAccount): Promise<void> {
  const member = await lockMember(tx, memberId);
  const row = and(eq(payoutAccounts.id, id), unsorted);
  const [account] = await tx.select().from(payoutAccounts).where(row);
  if (!account) return;

  const to = openBeneficiary(keys, account.beneficiary);
  // It was checked against their proved number when it was saved, even if their document has since expired.
  if (to.type === 'citizen' && revealIdentity(keys, member)?.number === to.number)
    await tx.update(payoutAccounts).set({ basis: 'citizen-id' }).where(row);
  else if (await wasPaid(tx, keys, memberId, to))
    await tx.update(payoutAccounts).set({ basis: 'typed-name' }).where(row);
  else await tx.update(payoutAccounts).set({ status: 'pending' }).where(row);
}

/**
 * Format 1 approved an account by the name that was typed beside it. Each of those goes to finance,
 * and stays usable meanwhile only if it has been paid to. SQL cannot do this: the numbers are encrypted.
 */
export async function sortApprovals(db: Db, keys: Keys): Promise<void> {
  for (const account of await db.select().from(payoutAccounts).where(unsorted))
    await db.transaction((tx) => sortApproval(tx, keys, account));
}
