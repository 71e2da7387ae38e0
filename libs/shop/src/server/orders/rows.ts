import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { and, eq, sql } from 'drizzle-orm';
import type { OrderStatus } from '../../contract';
import { orders, returns, type Order, type Return } from '../schema';

export const isReturning = sql<boolean>`exists (select from shop.returns r
  where r.order_id = "orders".id and r.status = 'requested')`;

export async function findOrder(db: Queryable, id: number): Promise<Order | undefined> {
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  return order;
}

export async function lockOrder(tx: Tx, id: number): Promise<Order | undefined> {
  const [order] = await tx.select().from(orders).where(eq(orders.id, id)).for('no key update');
  return order;
}

export async function updateOrder(tx: Tx, { id }: Order, changes: Partial<Order>): Promise<Order> {
  return onlyRow(await tx.update(orders).set(changes).where(eq(orders.id, id)).returning());
}

export function moveOrder(
  tx: Tx,
  order: Order,
  status: OrderStatus,
  changes?: Partial<Order>,
): Promise<Order> {
  const timeline = [...order.timeline, { status, at: tx.now().toISOString() }];
  return updateOrder(tx, order, { ...changes, status, timeline });
}

export async function undecidedReturn(db: Queryable, order: Order): Promise<Return | undefined> {
  const undecided = and(eq(returns.orderId, order.id), eq(returns.status, 'requested'));
  const [found] = await db.select().from(returns).where(undecided);
  return found;
}
