import { onlyRow, type Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { eq } from 'drizzle-orm';
import type { Failure } from '../../contract';
import type { Context } from '../context';
import { notice } from '../notices';
import { bookCost } from '../prepaid/account';
import { type Order, orders } from '../schema';
import { t } from '../texts';

/** Whoever ends an order holds this lock, so it ends one way only. */
export async function lockOrder(tx: Tx, id: string): Promise<Order | undefined> {
  const [order] = await tx.select().from(orders).where(eq(orders.id, id)).for('no key update');
  return order;
}

export async function updateOrder(tx: Tx, { id }: Order, changes: Partial<Order>): Promise<Order> {
  return onlyRow(await tx.update(orders).set(changes).where(eq(orders.id, id)).returning());
}

/** `payments` tells the member, and pays any bonus. */
export async function markDelivered(
  tx: Tx,
  { payments }: Context,
  order: Order,
  circumstances?: { demo: true },
): Promise<void> {
  await payments.capture(tx, order.paymentId, circumstances);
  await bookCost(tx, order.id, order.costSatang);
  await updateOrder(tx, order, { status: 'success', endedAt: tx.now() });
}

export async function markFailed(
  tx: Tx,
  { payments }: Context,
  order: Order,
  failure: Failure,
): Promise<void> {
  const { description } = await payments.release(tx, order.paymentId);
  await updateOrder(tx, order, { status: 'fail', failure, endedAt: tx.now() });
  const words = { description, why: t(`failures.${failure}`), reference: order.id };
  await notifyMember(tx, order.memberId, notice('failed', words));
}
