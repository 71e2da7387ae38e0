import { onlyRow } from '@krapao/db';
import type { Seller } from '@krapao/payments/server';
import { readSetting } from '@krapao/settings';
import { eq } from 'drizzle-orm';
import { type OrderKind, SELLERS } from '../../contract/billers';
import { accountNames, reasons } from '../ledger-terms';
import { orders } from '../schema';
import { resellsAirtime } from '../settings';
import { t } from '../texts';

export const RECEIPTS = { mobile: '/mobile_top_up', bill: '/bills' } as const;

function sellerOf(kind: OrderKind, category: Seller['category']): Seller {
  return {
    kind: SELLERS[kind],
    name: t(`ledger.reasons.${SELLERS[kind]}`),
    category,
    reason: reasons[SELLERS[kind]],
    salesAccount: accountNames['sales-bills'],
    // An outside source could not be held. Promotional points stay out, since a bill is as good as baht.
    sources: ['card', 'points'],
    // The rest is the biller's sale, which we only pass on.
    async taxedSatang(db, { id, amountSatang }) {
      if (kind === 'mobile' && (await readSetting(db, resellsAirtime))) return amountSatang;
      return onlyRow(await db.select().from(orders).where(eq(orders.paymentId, id))).feeSatang;
    },
    receiptRoute: ({ transactionId }) =>
      transactionId ? `${RECEIPTS[kind]}?id=${transactionId}` : RECEIPTS[kind],
  };
}

export const sellers: Record<OrderKind, Seller> = {
  mobile: sellerOf('mobile', 'service'),
  bill: sellerOf('bill', 'bill_payment'),
};
