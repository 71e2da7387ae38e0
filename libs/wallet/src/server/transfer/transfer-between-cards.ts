import type { Tx } from '@krapao/db';
import {
  commonAccounts,
  commonReasons,
  isShut,
  lockAccounts,
  post,
  systemAccount,
  type Party,
} from '@krapao/ledger';
import { approveOutflow, maskedName } from '@krapao/member/server';
import { maskCardNo, walletErrors } from '../../contract';
import { requireEligible, type HeldCard } from '../card/find-card';
import { requireFunds } from '../card/require-funds';
import { roomOn } from '../card/room';
import { reasons } from '../ledger-terms';
import { planTransfer, type TransferOrder, type TransferPlan } from './plan-transfer';

export interface Receipt extends TransferPlan {
  transactionId: string;
  note?: string;
}

export function partyOf({ holder, cardNo }: HeldCard): Party {
  return { name: maskedName(holder), number: maskCardNo(cardNo) };
}

export async function transferBetweenCards(tx: Tx, order: TransferOrder): Promise<Receipt> {
  const plan = await planTransfer(tx, order);
  const { from, to, amount, fee } = plan;
  const feeIncome = fee > 0 && (await systemAccount(tx, 'baht', commonAccounts['fee-income']));

  const [source, target] = await lockAccounts(tx, [from.accountId, to.accountId]);
  await requireFunds(tx, source, plan);
  if (isShut(target)) throw walletErrors.refusal('receiver_not_ready');
  // Not part of a quote, which would let anyone measure another member's balance for free.
  if (amount > (await roomOn(tx, to, target.balance)))
    throw walletErrors.refusal('receiver_balance_limit');
  const { member, clearance } = await approveOutflow(tx, {
    memberId: order.memberId,
    kind: 'transfer',
    debits: [{ accountId: source.id, asset: 'baht', amount: amount + fee }],
    satang: amount + fee,
    to: { type: 'member', id: to.memberId },
    requested: order.requested,
  });
  requireEligible(member);

  const note = order.note || undefined;
  const journal = await post(tx, {
    reason: reasons.card_transfer,
    clearance,
    details: { from: partyOf(from), to: partyOf(to), note },
    moves: [
      { from: source.id, to: target.id, amount },
      ...(feeIncome
        ? [{ from: source.id, to: feeIncome, amount: fee, reason: commonReasons.fee }]
        : []),
    ],
  });
  return { ...plan, note, transactionId: journal.reference };
}
