import type { Queryable } from '@krapao/db';
import { readSettings } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { walletErrors } from '../../contract';
import { type HeldCard, requirePayingCard } from '../card/find-card';
import { walletSettings } from '../settings';
import { requireReceiver } from './find-receiver';

export interface TransferOrder {
  memberId: string;
  toCardNo: string;
  amountSatang: number;
  note?: string;
  /** The fee that the member was shown. */
  feeSatang?: number;
  /** It is an ordinary share of a request, which the fraud rules leave out. */
  requested?: boolean;
}

export interface TransferPlan {
  from: HeldCard;
  to: HeldCard;
  amount: number;
  fee: number;
}

/** The checks that a quote and the transfer share, up to those that need the accounts. */
export async function planTransfer(db: Queryable, order: TransferOrder): Promise<TransferPlan> {
  const from = await requirePayingCard(db, order.memberId);
  const to = await requireReceiver(db, order.toCardNo);
  if (to.cardNo === from.cardNo) throw walletErrors.refusal('own_card');

  const { transferMinimum, transferFee: fee } = await readSettings(db, walletSettings);
  if (order.amountSatang < transferMinimum) {
    throw walletErrors.refusal('amount_invalid', { minimum: formatBaht(transferMinimum) });
  }
  if ((order.feeSatang ?? fee) !== fee)
    throw walletErrors.refusal('fee_changed', { fee: formatBaht(fee) });
  return { from, to, amount: order.amountSatang, fee };
}
