import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { maskNumber } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { payoutErrors, type PayoutAccountView } from '../../contract';
import { payoutAccounts } from '../schema';
import { openBeneficiary } from './beneficiary';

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

export const isInReview = ({ status, basis }: PayoutAccount): boolean =>
  status === 'pending' || (status === 'approve' && basis === 'typed-name');

/** `all` are the member's accounts, in the order of `accountsOf`. */
export function viewAccount(
  keys: Keys,
  account: PayoutAccount,
  all: PayoutAccount[],
  now: Date,
): PayoutAccountView {
  const { id: accountId, beneficiary, revision, status, reason, usableFrom, pictureId } = account;
  const { number, ...rest } = openBeneficiary(keys, beneficiary);
  return {
    ...rest,
    accountId,
    revision,
    status,
    reason,
    maskedNumber: maskNumber(number),
    isMain: status === 'approve' && all[0]?.id === accountId,
    usableFrom: usableFrom && usableFrom > now ? usableFrom.toISOString() : null,
    inReview: isInReview(account),
    hasPicture: pictureId !== null,
  };
}
