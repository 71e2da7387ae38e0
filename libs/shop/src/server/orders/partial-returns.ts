import type { Tx } from '@krapao/db';
import { and, eq, gt } from 'drizzle-orm';
import type { Context } from '../context';
import { returns, type Order, type Return } from '../schema';

export function partialReturns(tx: Tx, order: Order): Promise<Return[]> {
  return tx
    .select()
    .from(returns)
    .where(and(eq(returns.orderId, order.id), gt(returns.shortSatang, 0)))
    .orderBy(returns.id);
}

/** Counts a later refund towards what partial returns fell short by, oldest first. */
export async function makeUpReturns(tx: Tx, order: Order, satang: number): Promise<void> {
  let left = satang;
  for (const { id, shortSatang } of await partialReturns(tx, order)) {
    const part = Math.min(left, shortSatang);
    left -= part;
    await tx
      .update(returns)
      .set({ shortSatang: shortSatang - part })
      .where(eq(returns.id, id));
  }
}

/** The payment stays refundable until `until`, and for as long as a partial return can be made up. */
export async function keepRefundable(
  tx: Tx,
  { payments }: Context,
  order: Order,
  until: Date,
): Promise<void> {
  const isOwing = order.refundedSatang < order.totalSatang;
  const partial = isOwing ? await partialReturns(tx, order) : [];
  const latest = Math.max(
    Number(until),
    ...partial.map(({ correctableUntil }) => Number(correctableUntil)),
  );
  await payments.setRefundableUntil(tx, order.paymentId, new Date(latest));
}
