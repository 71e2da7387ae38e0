import type { Tx } from '@krapao/db';
import type { Asset, Party } from '@krapao/ledger';
import { notifyMember } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { dateTimeText } from '@krapao/texts';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { notice } from '../notices';
import type { Payment } from '../schema';
import { t } from '../texts';
import { partsOf } from './moves';

/** The time and the reference, with which each of our notices ends. */
export function footerOf(tx: Tx, reference: string): Localized {
  return t('footer', { time: dateTimeText(tx.now()), reference });
}

const pointsText = (hundredths: number): Localized =>
  t('points', { points: formatHundredths(hundredths) });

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
  { from }: { from: Party },
  payeeAsset: Asset | undefined,
): Promise<void> {
  const { memberId, payeeMemberId, description } = payment;
  const footer = footerOf(tx, payment.transactionId ?? payment.id);
  if (payeeMemberId !== memberId) {
    await notifyMember(
      tx,
      memberId,
      notice('paid', { amount: paidText(payment), description, footer }),
    );
  }
  if (!payeeMemberId) return;

  const inPoints = payeeAsset === 'points';
  const figure = inPoints ? pointsText : formatBaht;
  const amount = inPoints ? payment.pointsHundredths : payment.amountSatang;
  const { fee } = partsOf(payment, payment.amountSatang, payeeAsset);
  const sale = { amount: figure(amount), description, name: from.name, footer };
  const received =
    fee > 0
      ? notice('receivedWithFee', { ...sale, fee: figure(fee), net: figure(amount - fee) })
      : notice('received', sale);
  await notifyMember(tx, payeeMemberId, received);
}
