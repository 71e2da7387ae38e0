import type { Tx } from '@krapao/db';
import { formatBaht } from '@krapao/thai';
import { shopStaffErrors } from '../../contract';
import { releaseStock } from '../catalogue/stock';
import type { Context } from '../context';
import { issueCreditNote, type Credit } from '../documents/issue';
import type { Order } from '../schema';
import { t } from '../texts';
import { moveOrder, updateOrder } from './rows';

export const leftOf = (order: Order): number => order.totalSatang - order.refundedSatang;

/** Sends money back to the sources that paid, with a credit note. The caller has locked the order. */
export async function refundOrder(
  tx: Tx,
  { payments, demo }: Context,
  order: Order,
  credit: Credit,
): Promise<Order> {
  const { amountSatang, lines } = credit;
  if (amountSatang > leftOf(order))
    throw shopStaffErrors.refusal('refund_over_total', { left: formatBaht(leftOf(order)) });
  const goodsSatang = lines.reduce((sum, line) => sum + line.quantity * line.unitSatang, 0);
  await payments.refund(tx, {
    paymentId: order.paymentId,
    amountSatang,
    demo,
    key: `after-${order.refundedSatang}`,
    bonusSatang: lines.length > 0 ? Math.min(goodsSatang, amountSatang) : undefined,
  });
  await issueCreditNote(tx, order, credit);
  return updateOrder(tx, order, { refundedSatang: order.refundedSatang + amountSatang });
}

/** Nothing more will be refunded, so what is left of its bonuses can be released. */
export async function closeOrder(
  tx: Tx,
  { payments }: Context,
  order: Order,
  status: 'cancelled' | 'returned',
): Promise<void> {
  await moveOrder(tx, order, status);
  await payments.setRefundableUntil(tx, order.paymentId, tx.now());
}

export async function cancelPaidOrder(
  tx: Tx,
  context: Context,
  order: Order,
  reason: string,
): Promise<void> {
  await releaseStock(tx, order.lines);
  const credit = {
    amountSatang: leftOf(order),
    lines: order.lines,
    reason: t('tax.reasons.cancelled', { reason }).th,
  };
  await closeOrder(tx, context, await refundOrder(tx, context, order, credit), 'cancelled');
}

/** With no goods coming back. Refunding all that is left ends the order. */
export async function refundAmount(
  tx: Tx,
  context: Context,
  order: Order,
  { amountSatang, reason }: Omit<Credit, 'lines'>,
): Promise<void> {
  if (order.returnUntil && order.returnUntil <= tx.now())
    throw shopStaffErrors.refusal('refund_closed');
  const isAll = amountSatang === leftOf(order);
  if (isAll && !order.shippedAt) return cancelPaidOrder(tx, context, order, reason);
  const refunded = await refundOrder(tx, context, order, { amountSatang, reason, lines: [] });
  if (isAll) await closeOrder(tx, context, refunded, 'returned');
}
