import type { Queryable, Tx } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import { OUTSIDE_SOURCES, type SourceChoice } from '@krapao/payments/contract';
import type { Payment, Payments, Seller } from '@krapao/payments/server';
import { readSetting, readSettings } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { TOP_UP_SELLER, topUpErrors, walletErrors } from '../../contract';
import { requirePayingCard, type Card } from '../card/find-card';
import { roomOn } from '../card/room';
import { reasons } from '../ledger-terms';
import { walletSettings } from '../settings';
import { t } from '../texts';

const NAME = t('topUp');

export const topUpSeller: Seller = {
  kind: TOP_UP_SELLER,
  name: NAME,
  category: 'top_up',
  reason: reasons.top_up,
  sources: [...OUTSIDE_SOURCES, 'points'],
  receiptRoute: ({ id }) => `/deposit_confirm?payment=${id}`,
  // Money that has been paid always lands.
  acceptLate: () => Promise.resolve(true),
};

interface TopUpOrder {
  memberId: string;
  amountSatang: number;
  /** The fee that the member was shown. */
  feeSatang?: number;
}

/** `counted` is the part of `amount` that is already on the card, or waiting for it. */
async function requireRoom(db: Queryable, card: Card, amount: number, counted = 0): Promise<void> {
  const { balance } = await readAccount(db, card.accountId);
  const room = (await roomOn(db, card, balance)) + counted;
  if (amount <= room) return;
  const limit = formatBaht(await readSetting(db, walletSettings.balanceLimit));
  throw topUpErrors.refusal('balance_limit', { limit, room: formatBaht(Math.max(0, room)) });
}

export async function planTopUp(
  db: Queryable,
  { memberId, amountSatang, feeSatang }: TopUpOrder,
): Promise<{ card: Card; fee: number }> {
  const card = await requirePayingCard(db, memberId);
  const { topUpMinimum, topUpMaximum, topUpFee: fee } = await readSettings(db, walletSettings);
  if (amountSatang < topUpMinimum || amountSatang > topUpMaximum) {
    const range = { minimum: formatBaht(topUpMinimum), maximum: formatBaht(topUpMaximum) };
    throw topUpErrors.refusal('top_up_out_of_range', range);
  }
  if ((feeSatang ?? fee) !== fee)
    throw walletErrors.refusal('fee_changed', { fee: formatBaht(fee) });
  await requireRoom(db, card, amountSatang);
  return { card, fee };
}

export async function openTopUp(
  tx: Tx,
  payments: Payments,
  order: TopUpOrder & { choice: SourceChoice },
  circumstances?: Parameters<Payments['open']>[4],
): Promise<Payment> {
  const { memberId, amountSatang: amount } = order;
  const { card, fee } = await planTopUp(tx, order);
  const sale = {
    memberId,
    sellerRef: String(card.accountId),
    description: NAME,
    refundDays: 0,
    amountSatang: amount + fee,
    bonusSatang: amount,
    payee: { memberId, feeSatang: fee },
  };
  const payment = await payments.open(tx, topUpSeller, sale, order.choice, circumstances);
  // Again, now that the payment has locked the card: twins could both have seen room.
  await requireRoom(tx, card, amount, amount);
  return payment;
}
