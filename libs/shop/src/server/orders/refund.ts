import type { Tx } from '@krapao/db';
import type { Localized } from '@krapao/protocol';
import { formatBaht } from '@krapao/thai';
import { shopStaffErrors } from '../../contract';
import { paidFor } from '../../contract/orders';
import { restocksFor } from '../../contract/staff-orders';
import { releaseStock } from '../catalogue/stock';
import type { Context } from '../context';
import { type Credit, issueCreditNote } from '../documents/issue';
import type { Order } from '../schema';
import { t } from '../texts';
import { keepRefundable, makeUpReturns } from './partial-returns';
import { moveOrder, updateOrder } from './rows';

/** A credit note is in Thai, and the member reads their own language. */
type Refunding = Omit<Credit, 'reason'> & { reason: Localized };

/** What staff typed, which is the same in both languages. */
export const asTyped = (text: string): Localized => ({ th: text, en: text });

export const leftOf = (order: Order): number => order.totalSatang - order.refundedSatang;

/** Sends money back to the sources that paid, with a credit note. The caller has locked the order. */
export async function refundOrder(
  tx: Tx,
  { payments, demo }: Context,
  order: Order,
  credit: Refunding,
): Promise<Order> {
  const { amountSatang, lines, reason } = credit;
  if (amountSatang > leftOf(order))
    throw shopStaffErrors.refusal('refund_over_total', { left: formatBaht(leftOf(order)) });
  const goodsSatang = lines.reduce((sum, line) => sum + paidFor(line), 0);
  await payments.refund(tx, {
    paymentId: order.paymentId,
    amountSatang,
    reason,
    demo,
    key: `after-${order.refundedSatang}`,
    bonusSatang: lines.length > 0 ? Math.min(goodsSatang, amountSatang) : undefined,
  });
  await issueCreditNote(tx, order, { ...credit, reason: reason.th });
  return updateOrder(tx, order, { refundedSatang: order.refundedSatang + amountSatang });
}

/** Unless a partial return is made up, nothing more will be refunded, so its bonuses can be released. */
export async function closeOrder(
  tx: Tx,
  context: Context,
  order: Order,
  status: 'cancelled' | 'returned',
): Promise<void> {
  if (order.status !== status) await moveOrder(tx, order, status);
  await keepRefundable(tx, context, order, tx.now());
}

export async function cancelPaidOrder(
  tx: Tx,
  context: Context,
  order: Order,
  { reason, restock = restocksFor(reason.th) }: { reason: Localized; restock?: boolean },
): Promise<void> {
  await releaseStock(tx, order.lines, restock);
  const credit = {
    amountSatang: leftOf(order),
    lines: order.lines,
    reason: t('tax.reasons.cancelled', { reason }),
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
  const { refundableUntil } = await context.payments.read(tx, order.paymentId);
  if (refundableUntil && refundableUntil <= tx.now())
    throw shopStaffErrors.refusal('refund_closed');
  const isAll = amountSatang === leftOf(order);
  if (isAll && !order.shippedAt)
    return cancelPaidOrder(tx, context, order, { reason: asTyped(reason) });
  const refunded = await refundOrder(tx, context, order, {
    amountSatang,
    reason: asTyped(reason),
    lines: [],
  });
  await makeUpReturns(tx, order, amountSatang);
  if (isAll || order.status === 'returned') await closeOrder(tx, context, refunded, 'returned');
}
