import type { Queryable } from '@krapao/db';
import type { Account } from '@krapao/ledger';
import { readSettings } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { walletErrors } from '../../contract';
import { requirePayingCard, requireReceivingCard, type HeldCard } from '../card/find-card';
import { walletSettings } from '../settings';

export interface TransferOrder {
  memberId: string;
  toCardNo: string;
  amountSatang: number;
  note?: string;
  /** The fee that the member was shown. */
  feeSatang?: number;
}

export interface TransferPlan {
  from: HeldCard;
  to: HeldCard;
  amount: number;
  fee: number;
  balanceLimit: number;
}

/** The checks that a quote and the transfer share, up to those that need the accounts. */
export async function planTransfer(db: Queryable, order: TransferOrder): Promise<TransferPlan> {
  const from = await requirePayingCard(db, order.memberId);
  const to = await requireReceivingCard(db, order.toCardNo);
  if (to.cardNo === from.cardNo) throw walletErrors.refusal('own_card');

  const {
    transferMinimum,
    transferFee: fee,
    balanceLimit,
  } = await readSettings(db, walletSettings);
  if (order.amountSatang < transferMinimum) {
    throw walletErrors.refusal('amount_invalid', { minimum: formatBaht(transferMinimum) });
  }
  if ((order.feeSatang ?? fee) !== fee)
    throw walletErrors.refusal('fee_changed', { fee: formatBaht(fee) });
  return { from, to, amount: order.amountSatang, fee, balanceLimit };
}

export function requireFunds(
  account: Account,
  { amount, fee }: { amount: number; fee: number },
): void {
  if (account.status === 'frozen') throw walletErrors.refusal('card_frozen');
  if (account.status !== 'open') throw walletErrors.refusal('card_not_ready');
  const details = { available: formatBaht(account.available), fee: formatBaht(fee) };
  if (account.available < amount) throw walletErrors.refusal('balance_insufficient', details);
  if (account.available < amount + fee)
    throw walletErrors.refusal('balance_insufficient_for_fee', details);
}
