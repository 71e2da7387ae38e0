import type { Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, gt, isNull, lte } from 'drizzle-orm';
import { alertFinance } from '../alerts';
import { readBiller } from '../catalogue/billers';
import { notice } from '../notices';
import { type Order, orders } from '../schema';
import { askAboutOrder } from './follow-order';
import { describeOrder } from './words';

export const STUCK_AFTER_MS = 30 * MINUTE_MS;

export const isStuck = ({ status, stuckAt }: Order): boolean =>
  status === 'pending' && stuckAt !== null;

/** It calls no supplier itself, so an outage cannot delay the alert. */
export async function sweepOrders(tx: Tx): Promise<void> {
  const pending = eq(orders.status, 'pending');
  const overdue = lte(orders.createdAt, addMs(tx.now(), -STUCK_AFTER_MS));
  const stuck = await tx
    .update(orders)
    .set({ stuckAt: tx.now() })
    // One that was never sent is released by its next step.
    .where(and(pending, overdue, isNull(orders.stuckAt), gt(orders.sends, 0)))
    .returning();
  for (const { id, memberId, billerId, account } of stuck) {
    await alertFinance(tx, 'stuck', `bill-order:${id}`, { id });
    const description = describeOrder(await readBiller(tx, billerId), account);
    await notifyMember(tx, memberId, notice('delayed', { description, reference: id }));
  }
  for (const { id } of await tx.select({ id: orders.id }).from(orders).where(pending))
    await askAboutOrder(tx, id);
}
