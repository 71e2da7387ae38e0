import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { eq } from 'drizzle-orm';
import { payoutErrors, type PayoutAccountView } from '../../contract';
import { payoutAccounts } from '../schema';
import { maskNumber, openBeneficiary } from './beneficiary';

export type PayoutAccount = typeof payoutAccounts.$inferSelect;

/** The main one comes first: of those approved, the last that was chosen, or else the oldest. */
export async function accountsOf(db: Queryable, memberId: string): Promise<PayoutAccount[]> {
  const accounts = await db
    .select()
    .from(payoutAccounts)
    .where(eq(payoutAccounts.memberId, memberId))
    .orderBy(payoutAccounts.position);
  const rank = ({ status, chosen }: PayoutAccount): number =>
    status === 'approve' ? Number(chosen) + 1 : 0;
  return accounts.toSorted((a, b) => rank(b) - rank(a));
}

export function accountAmong(accounts: PayoutAccount[], accountId: string): PayoutAccount {
  const account = accounts.find(({ id }) => id === accountId);
  if (!account) throw payoutErrors.refusal('account_not_found');
  return account;
}

/** `all` are the member's accounts, in the order of `accountsOf`. */
export function viewAccount(
  keys: Keys,
  { id: accountId, beneficiary, revision, status, reason }: PayoutAccount,
  all: PayoutAccount[],
): PayoutAccountView {
  const { number, ...rest } = openBeneficiary(keys, beneficiary);
  const isMain = status === 'approve' && all[0]?.id === accountId;
  return { ...rest, accountId, revision, status, reason, isMain, maskedNumber: maskNumber(number) };
}
