import type { Tx } from '@krapao/db';
import type { Asset, Party } from '@krapao/ledger';
import { type Notice, notifyMember } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { dateTimeText, localize } from '@krapao/texts';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { notice } from '../notices';
import type { Payment } from '../schema';
import type { Seller } from '../seller';
import { t } from '../texts';
import { partsOf } from './moves';

/** The time and the reference, with which each of our notices ends. */
export function footerOf(tx: Tx, reference: string): Localized {
  return t('footer', { time: dateTimeText(tx.now()), reference });
}

const pointsText = (hundredths: number): Localized =>
  t('points', { points: formatHundredths(hundredths) });

const inBothLanguages = (text: Localized | string): Localized =>
  typeof text === 'string' ? localize(() => text) : text;

/** In what really left the payer: points, money or both. */
function paidText({ amountSatang, pointsSatang, pointsHundredths }: Payment): Localized | string {
  const money = formatBaht(amountSatang - pointsSatang);
  if (pointsSatang === 0) return money;
  const points = pointsText(pointsHundredths);
  return pointsSatang === amountSatang
    ? points
    : t('moneyAndPoints', { total: formatBaht(amountSatang), money, points });
}

export async function announceSettled(
  tx: Tx,
  payment: Payment,
  seller: Seller,
  { from, to }: { from: Party; to: Party },
  payeeAsset: Asset | undefined,
): Promise<void> {
  const { memberId, payeeMemberId, description } = payment;
  const footer = footerOf(tx, payment.transactionId ?? payment.id);
  const { amountSatang, bonusSatang, pointsSatang } = payment;
  const link = seller.receiptRoute(payment);
  const slip = {
    reference: payment.transactionId ?? payment.id,
    hundredths: amountSatang,
    about: description,
  };
  const earning = { category: seller.category, bonusSatang, pointsSatang };
  if (payeeMemberId !== memberId) {
    const amount = paidText(payment);
    const receipt = { ...slip, amount: inBothLanguages(amount), party: to.name, sale: earning };
    await notifyMember(
      tx,
      memberId,
      notice('paid', { amount, description, footer }, { link, receipt }),
    );
  }
  if (!payeeMemberId) return;

  const inPoints = payeeAsset === 'points';
  const figure = inPoints ? pointsText : formatBaht;
  const amount = inPoints ? payment.pointsHundredths : payment.amountSatang;
  const { fee } = partsOf(payment, payment.amountSatang, payeeAsset);
  const sale = { amount: figure(amount), description, name: from.name, footer };
  const receipt = {
    ...slip,
    amount: inBothLanguages(sale.amount),
    party: from.name,
    fee: fee > 0 ? inBothLanguages(figure(fee)) : undefined,
  };
  // The seller's own receipt is the payer's alone.
  const more: Pick<Notice, 'link' | 'receipt'> =
    payeeMemberId === memberId
      ? { link, receipt: { ...receipt, sale: earning } }
      : { link: `/slip?ref=${slip.reference}`, receipt };
  const received =
    fee > 0
      ? notice('receivedWithFee', { ...sale, fee: figure(fee), net: figure(amount - fee) }, more)
      : notice('received', sale, more);
  await notifyMember(tx, payeeMemberId, received);
}
