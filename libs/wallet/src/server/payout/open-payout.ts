import { onlyRow, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { type Clearance, lockAccounts, placeHold } from '@krapao/ledger';
import { approveOutflow, withdrawalReviewOf } from '@krapao/member/server';
import { closeCard } from '../card/closing';
import { type HeldCard, requireCard } from '../card/find-card';
import { reasons } from '../ledger-terms';
import { beneficiaryParty, openBeneficiary } from '../payout-account/beneficiary';
import { payouts } from '../schema';
import { partyOf } from '../transfer/transfer-between-cards';
import { planWithdrawal, requireApproved, type WithdrawalOrder } from './plan-withdrawal';

export type Payout = typeof payouts.$inferSelect;

export const isInReview = ({ status, heldUntil }: Payout, now: Date): boolean =>
  status === 'pending' && heldUntil !== null && heldUntil > now;

/** The hold never expires: only an answer about the payout may end it. */
export async function openPayout(
  tx: Tx,
  keys: Keys,
  card: HeldCard,
  terms: Pick<Payout, 'amount' | 'fee' | 'closing' | 'beneficiary'> & { heldUntil?: Date | null },
  clearance: Clearance,
): Promise<Payout> {
  const to = beneficiaryParty(openBeneficiary(keys, terms.beneficiary));
  const hold = await placeHold(tx, {
    accountId: card.accountId,
    amount: terms.amount + terms.fee,
    fee: terms.fee,
    reason: reasons.withdrawal,
    clearance,
    details: { from: partyOf(card), to },
  });
  const identity = { id: hold.reference, holdId: hold.id, memberId: card.memberId };
  return onlyRow(
    await tx
      .insert(payouts)
      .values({ ...identity, ...terms, createdAt: tx.now() })
      .returning(),
  );
}

export async function openWithdrawal(tx: Tx, keys: Keys, order: WithdrawalOrder): Promise<Payout> {
  await lockAccounts(tx, [(await requireCard(tx, order.memberId)).accountId]);
  const { card, amount, fee } = await planWithdrawal(tx, order);
  const heldUntil = await withdrawalReviewOf(tx, order.memberId, amount + fee);
  const { clearance } = await approveOutflow(tx, {
    memberId: order.memberId,
    kind: 'withdrawal',
    agreed: order.agreed,
    debits: [{ accountId: card.accountId, asset: 'baht', amount: amount + fee }],
    satang: amount + fee,
    to: { type: 'bank_account', id: order.accountId },
  });
  // Again, now that the member's row keeps staff and edits away from the account.
  const { beneficiary } = await requireApproved(tx, order);
  const { closing = false } = order;
  const payout = await openPayout(
    tx,
    keys,
    card,
    { amount, fee, beneficiary, closing, heldUntil },
    clearance,
  );
  if (closing) await closeCard(tx, card);
  return payout;
}
