import type { Db, Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { dateTimeText } from '@krapao/texts';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, eq, lte } from 'drizzle-orm';
import type { Context } from '../context';
import { notice } from '../notices';
import { orders, type Order } from '../schema';
import { settings } from '../settings';
import { lockOrder, moveOrder, updateOrder } from './rows';

export async function packOrder(tx: Tx, { demo }: Context, order: Order): Promise<void> {
  await moveOrder(tx, order, 'packed');
  if (!demo) await notifyMember(tx, order.memberId, notice('packed', { id: order.id }));
}

export async function shipOrder(
  tx: Tx,
  { demo }: Context,
  order: Order,
  tracking: NonNullable<Order['tracking']>,
): Promise<void> {
  if (order.status === 'shipped') await updateOrder(tx, order, { tracking });
  else await moveOrder(tx, order, 'shipped', { tracking, shippedAt: tx.now() });
  const shipped = notice('shipped', { id: order.id, ...tracking });
  if (!demo) await notifyMember(tx, order.memberId, shipped);
}

/** Starts the return period, at whose end `payments` releases the order's bonuses. */
export async function deliverOrder(
  tx: Tx,
  { payments, demo }: Context,
  order: Order,
): Promise<void> {
  const returnUntil = addMs(tx.now(), (await readSetting(tx, settings.returnDays)) * DAY_MS);
  await moveOrder(tx, order, 'delivered', { returnUntil });
  await payments.setRefundableUntil(tx, order.paymentId, returnUntil);
  const delivered = notice('delivered', { id: order.id, time: dateTimeText(returnUntil) });
  if (!demo) await notifyMember(tx, order.memberId, delivered);
}

/** No carrier reports to us, and a member's cashback must not wait for ever on a forgotten parcel. */
export async function deliverOverdue(db: Db, context: Context): Promise<void> {
  const cutOff = addMs(db.now(), -(await readSetting(db, settings.transitDays)) * DAY_MS);
  const overdue = and(eq(orders.status, 'shipped'), lte(orders.shippedAt, cutOff));
  for (const { id } of await db.select({ id: orders.id }).from(orders).where(overdue).limit(2000)) {
    await db.transaction(async (tx) => {
      const order = await lockOrder(tx, id);
      if (order?.status === 'shipped') await deliverOrder(tx, context, order);
    });
  }
}
