import type { Seller } from '@krapao/payments/server';
import { type OrderKind, SELLERS } from '../../contract/billers';
import { accountNames, reasons } from '../ledger-terms';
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
    receiptRoute: ({ transactionId }) =>
      transactionId ? `${RECEIPTS[kind]}?id=${transactionId}` : RECEIPTS[kind],
  };
}

export const sellers: Record<OrderKind, Seller> = {
  mobile: sellerOf('mobile', 'service'),
  bill: sellerOf('bill', 'bill_payment'),
};
