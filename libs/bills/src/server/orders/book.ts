import type { Book } from '@krapao/payments/server';
import { addMs, DAY_MS, startOfBangkokDay } from '@krapao/thai';
import { and, gt, gte, lt } from 'drizzle-orm';
import { type Order, orders } from '../schema';
import type { Supplier } from '../supplier/supplier';
import { t } from '../texts';

/** What the supplier charged for it, or null if it cannot say. */
async function theirsOf(
  supplier: Supplier,
  { id, supplierId, costSatang }: Order,
): Promise<number | null> {
  if (!supplierId) return null;
  const { outcome, reference } = await supplier.inquire(supplierId);
  if (outcome === 'done' && reference === id) return costSatang;
  return outcome === 'done' || outcome === 'unknown' ? null : 0;
}

/** The day's orders that may have reached the supplier, for the daily reconciliation. */
export function supplierBook(supplier: Supplier): Book {
  return {
    name: t('book'),
    paysOut: true,
    async lines(db, day, checkEach) {
      const start = startOfBangkokDay(day);
      const thatDay = and(gte(orders.createdAt, start), lt(orders.createdAt, addMs(start, DAY_MS)));
      const sent = await db
        .select()
        .from(orders)
        .where(and(thatDay, gt(orders.sends, orders.refusals)));
      const items = sent.map((order) => ({ ...order, reference: order.id }));
      return checkEach(items, async (order) => ({
        reference: order.id,
        oursSatang: order.status === 'success' ? order.costSatang : 0,
        theirsSatang: await theirsOf(supplier, order),
      }));
    },
  };
}
