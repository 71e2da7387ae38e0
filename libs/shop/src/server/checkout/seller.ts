import { onlyRow, type Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { SOURCES } from '@krapao/payments/contract';
import type { Seller } from '@krapao/payments/server';
import { eq } from 'drizzle-orm';
import { SELLER } from '../../contract';
import { releaseStock, reserveStock } from '../catalogue/stock';
import { issueInvoice } from '../documents/issue';
import { accountNames, reasons } from '../ledger-terms';
import { notice } from '../notices';
import { moveOrder } from '../orders/rows';
import { orders, type Order } from '../schema';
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

export const shopSeller: Seller = {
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
  async onEnded(tx, { sellerRef, status }) {
    const ending = status === 'timeout' ? 'timeout' : 'cancelled';
    const order = await moveOrder(tx, await lock(tx, sellerRef), ending);
    await releaseStock(tx, order.lines);
    if (ending === 'timeout')
      await notifyMember(tx, order.memberId, notice('timeout', { id: order.id }));
  },
  // The timeout released the stock. Where it has since been sold or taken off sale, the money goes back.
  acceptLate: async (tx, { sellerRef }) => reserveStock(tx, (await lock(tx, sellerRef)).lines),
};
