import type { Queryable } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import { requireMember } from '@krapao/member/server';
import { readSettings } from '@krapao/settings';
import { addMs, DAY_MS, formatBaht } from '@krapao/thai';
import { and, eq, gt, inArray } from 'drizzle-orm';
import { payoutErrors, walletErrors } from '../../contract';
import { requireCard, type HeldCard } from '../card/find-card';
import { accountAmong, accountsOf, type PayoutAccount } from '../payout-account/read-accounts';
import { payouts } from '../schema';
import { walletSettings } from '../settings';
import { requireFunds } from '../transfer/plan-transfer';

const CLOSING_EVERY_DAYS = 90;

export interface WithdrawalOrder {
  memberId: string;
  accountId: string;
  amountSatang: number;
  closing?: boolean;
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
  if (account.status !== 'approve') throw payoutErrors.refusal('account_not_approved');
  if ((order.revision ?? account.revision) !== account.revision) {
    throw payoutErrors.refusal('account_changed');
  }
  return account;
}

async function closedLately(db: Queryable, memberId: string): Promise<boolean> {
  const since = addMs(db.now(), -CLOSING_EVERY_DAYS * DAY_MS);
  const earlier = await db
    .select({ id: payouts.id })
    .from(payouts)
    .where(
      and(
        eq(payouts.memberId, memberId),
        eq(payouts.closing, true),
        inArray(payouts.status, ['pending', 'success']),
        gt(payouts.createdAt, since),
      ),
    );
  return earlier.length > 0;
}

/** It asks nothing of the member's verification: one who has lost it can still take their money. */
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
  // Or closing and staying would be a way round the fee. What is too small to leave otherwise still may.
  if (closing && amount >= minimum + withdrawalFee && (await closedLately(db, memberId))) {
    throw payoutErrors.refusal('closing_used', { days: CLOSING_EVERY_DAYS });
  }
  if (!closing && amount < minimum) {
    throw walletErrors.refusal('amount_invalid', { minimum: formatBaht(minimum) });
  }
  if ((order.feeSatang ?? fee) !== fee) {
    throw walletErrors.refusal('fee_changed', { fee: formatBaht(fee) });
  }
  requireFunds(funds, { amount, fee });
  return { card, account, amount, fee };
}
