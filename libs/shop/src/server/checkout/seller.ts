import { onlyRow, type Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { SOURCES } from '@krapao/payments/contract';
import type { Coupons, Seller } from '@krapao/payments/server';
import { eq } from 'drizzle-orm';
import { SELLER } from '../../contract';
import { releaseStock, reserveStock } from '../catalogue/stock';
import { issueInvoice } from '../documents/issue';
import { accountNames, reasons } from '../ledger-terms';
import { notice } from '../notices';
import { moveOrder } from '../orders/rows';
import { type Order, orders } from '../schema';
import { t } from '../texts';

async function lock(tx: Tx, sellerRef: string): Promise<Order> {
  return onlyRow(
    await tx
      .select()
      .from(orders)
      .where(eq(orders.id, Number(sellerRef)))
      .for('no key update'),
  );
}

export const shopSeller = (coupons: Coupons): Seller => ({
  kind: SELLER,
  name: t('seller'),
  category: 'shop_goods',
  reason: reasons.purchase,
  salesAccount: accountNames['sales-shop'],
  sources: SOURCES,
  mixesPoints: true,
  takesPromo: true,
  receiptRoute: ({ sellerRef }) => `/purchase_history_detail?id=${sellerRef}`,
  lock,
  async onSettled(tx, { sellerRef }) {
    await issueInvoice(tx, await moveOrder(tx, await lock(tx, sellerRef), 'paid'));
  },
  async onEnded(tx, { id, sellerRef, status }) {
    const ending = status === 'timeout' ? 'timeout' : 'cancelled';
    const order = await moveOrder(tx, await lock(tx, sellerRef), ending);
    await releaseStock(tx, order.lines);
    if (order.couponCode) await coupons.free(tx, id);
    if (ending === 'timeout')
      await notifyMember(tx, order.memberId, notice('timeout', { id: order.id }));
  },
  // The timeout freed the stock and the coupon. Where either has since gone, the money goes back.
  async acceptLate(tx, { id, sellerRef }) {
    const { lines } = await lock(tx, sellerRef);
    if (!(await reserveStock(tx, lines))) return false;
    if (await coupons.retake(tx, id)) return true;
    await releaseStock(tx, lines);
    return false;
  },
});
