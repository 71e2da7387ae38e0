import type { Queryable } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import { requireMember } from '@krapao/member/server';
import { incomingSatang } from '@krapao/payments/server';
import { readSettings } from '@krapao/settings';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { payoutErrors, walletErrors } from '../../contract';
import { requireCard, type HeldCard } from '../card/find-card';
import { requireFunds } from '../card/require-funds';
import { accountAmong, accountsOf, type PayoutAccount } from '../payout-account/read-accounts';
import { walletSettings } from '../settings';

export interface WithdrawalOrder {
  memberId: string;
  accountId: string;
  amountSatang: number;
  closing?: boolean;
  /** Under a standing order that the member gave with their PIN. */
  agreed?: boolean;
  /** The fee, and the account's revision, that the member was shown. */
  feeSatang?: number;
  revision?: number;
}

export interface WithdrawalPlan {
  card: HeldCard;
  account: PayoutAccount;
  amount: number;
  fee: number;
}

export async function requireApproved(
  db: Queryable,
  order: WithdrawalOrder,
): Promise<PayoutAccount> {
  const account = accountAmong(await accountsOf(db, order.memberId), order.accountId);
  if (account.status !== 'approve' || !account.basis)
    throw payoutErrors.refusal('account_not_approved');
  const { usableFrom } = account;
  if (usableFrom && usableFrom > db.now()) {
    const when = { th: formatDateTime(usableFrom, 'th'), en: formatDateTime(usableFrom, 'en') };
    throw payoutErrors.refusal('account_not_ready', when);
  }
  if ((order.revision ?? account.revision) !== account.revision) {
    throw payoutErrors.refusal('account_changed');
  }
  return account;
}

/** It asks nothing of the member's verification: one whose document expired can still take their money. */
export async function planWithdrawal(
  db: Queryable,
  order: WithdrawalOrder,
): Promise<WithdrawalPlan> {
  const { memberId, amountSatang: amount, closing } = order;
  const card = { ...(await requireCard(db, memberId)), holder: await requireMember(db, memberId) };
  const account = await requireApproved(db, order);
  const funds = await readAccount(db, card.accountId);
  const { withdrawalMinimum: minimum, withdrawalFee } = await readSettings(db, walletSettings);
  const fee = closing ? 0 : withdrawalFee;

  if (closing && amount !== funds.available) {
    throw payoutErrors.refusal('closing_amount_changed', {
      available: formatBaht(funds.available),
    });
  }
  // Either could put money back on a card that is closed.
  if (closing && (funds.held > 0 || (await incomingSatang(db, memberId)) > 0))
    throw payoutErrors.refusal('closing_too_soon');
  if (!closing && amount < minimum) {
    throw walletErrors.refusal('amount_invalid', { minimum: formatBaht(minimum) });
  }
  if ((order.feeSatang ?? fee) !== fee) {
    throw walletErrors.refusal('fee_changed', { fee: formatBaht(fee) });
  }
  await requireFunds(db, funds, { amount, fee });
  return { card, account, amount, fee };
}
