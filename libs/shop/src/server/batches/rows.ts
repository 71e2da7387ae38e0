import type { Queryable, Tx } from '@krapao/db';
import { and, inArray } from 'drizzle-orm';
import type { Recipient } from '../../contract';
import { type Order, orders } from '../schema';

export type Parcel = Order & { shipTo: Recipient };

/** Those of the orders that wait to be shipped, oldest first. One that was cancelled meanwhile is left out. */
export async function readParcels(db: Queryable, ids: number[]): Promise<Parcel[]> {
  const found = await db
    .select()
    .from(orders)
    .where(and(inArray(orders.id, ids), inArray(orders.status, ['paid', 'packed'])))
    .orderBy(orders.id);
  return found.filter((order): order is Parcel => order.shipTo !== null);
}

/** In the order of their ids, so that two batches cannot deadlock. */
export const lockOrders = (tx: Tx, ids: number[]): Promise<Order[]> =>
  tx.select().from(orders).where(inArray(orders.id, ids)).orderBy(orders.id).for('no key update');
