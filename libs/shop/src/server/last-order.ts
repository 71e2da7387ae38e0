import type { Queryable } from '@krapao/db';
import type { AppLink } from '@krapao/protocol';
import { desc, eq } from 'drizzle-orm';
import { type Order, orders } from './schema';

/** The port of `inbox`, for the chat. */
export async function lastOrderOf(
  db: Queryable,
  memberId: string,
): Promise<{ status: Order['status']; placedAt: Date; link: AppLink } | undefined> {
  const [order] = await db
    .select({ id: orders.id, status: orders.status, placedAt: orders.placedAt })
    .from(orders)
    .where(eq(orders.memberId, memberId))
    .orderBy(desc(orders.id))
    .limit(1);
  return order && { ...order, link: `/purchase_history_detail?id=${order.id}` };
}
