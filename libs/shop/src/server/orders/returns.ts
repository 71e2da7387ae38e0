import type { Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { eq } from 'drizzle-orm';
import { shopErrors, worthOfReturn, type OrderLine, type ReturnItems } from '../../contract';
import { releaseStock } from '../catalogue/stock';
import type { Context } from '../context';
import { notice } from '../notices';
import { returns, type Order, type Return } from '../schema';
import { t } from '../texts';
import { closeOrder, leftOf, refundOrder } from './refund';
import { undecidedReturn, updateOrder } from './rows';

export async function askForReturn(
  tx: Tx,
  { payments, demo }: Context,
  order: Order,
  { items, reason }: { items: ReturnItems; reason: string },
): Promise<void> {
  if (await undecidedReturn(tx, order)) throw shopErrors.refusal('return_undecided');
  const fits = items.every(({ variantId, quantity }) =>
    order.lines.some(
      (line) => line.variantId === variantId && line.quantity - line.returned >= quantity,
    ),
  );
  if (!fits) throw shopErrors.refusal('return_too_many');
  // The payment stays refundable, and its bonuses on hold, until staff have decided.
  const inTime = order.returnUntil && tx.now() < order.returnUntil;
  if (!inTime || !(await payments.setRefundableUntil(tx, order.paymentId, null)))
    throw shopErrors.refusal('return_closed');
  await tx
    .insert(returns)
    .values({ orderId: order.id, status: 'requested', items, reason, askedAt: tx.now() });
  if (!demo) await notifyMember(tx, order.memberId, notice('returnAsked', { id: order.id }));
}

export async function acceptReturn(
  tx: Tx,
  context: Context,
  order: Order,
  {
    id,
    items,
    restock,
    amountSatang = worthOfReturn(order, items),
  }: Return & { restock: boolean; amountSatang?: number },
): Promise<void> {
  const back = ({ variantId }: OrderLine): number =>
    items.find((item) => item.variantId === variantId)?.quantity ?? 0;
  const lines = order.lines.filter(back).map((line) => ({ ...line, quantity: back(line) }));
  if (restock) await releaseStock(tx, lines);
  await tx.update(returns).set({ status: 'approved' }).where(eq(returns.id, id));
  if (!context.demo)
    await notifyMember(tx, order.memberId, notice('returnApproved', { id: order.id }));
  await refundOrder(tx, context, order, {
    amountSatang,
    lines,
    reason: t('tax.reasons.returned').th,
  });

  const after = await updateOrder(tx, order, {
    lines: order.lines.map((line) => ({ ...line, returned: line.returned + back(line) })),
  });
  if (leftOf(after) === 0 || after.lines.every((line) => line.returned === line.quantity))
    await closeOrder(tx, context, after, 'returned');
  else await context.payments.setRefundableUntil(tx, order.paymentId, order.returnUntil);
}

export async function declineReturn(
  tx: Tx,
  { payments }: Context,
  order: Order,
  { id, answer }: Pick<Return, 'id' | 'answer'>,
): Promise<void> {
  await tx.update(returns).set({ status: 'rejected', answer }).where(eq(returns.id, id));
  await payments.setRefundableUntil(tx, order.paymentId, order.returnUntil);
  await notifyMember(
    tx,
    order.memberId,
    notice('returnRejected', { id: order.id, reason: answer }),
  );
}
