import type { Queryable, Tx } from '@krapao/db';
import { onEvent, type Worker } from '@krapao/jobs';
import { post, systemAccount } from '@krapao/ledger';
import { SOURCES } from '@krapao/payments/contract';
import { paymentSettled, type Order, type Seller } from '@krapao/payments/server';
import { formatHundredths } from '@krapao/thai';
import { priceOf } from '../../contract';
import { accountNames, reasons } from '../ledger-terms';
import { requireLicence } from '../licence';
import { requireAdmin } from '../seats';
import { t } from '../texts';

/** The port of `ai-credit`, whose setting the price is. */
export type CreditPrice = (db: Queryable) => Promise<{ satangPerCredit: number }>;

/** Its `sellerRef` is `<the pool's account>:<the credit bought, in hundredths>`. */
export const poolSeller: Seller = {
  kind: 'corporate-pool',
  name: t('seller'),
  category: 'service',
  reason: reasons.ai_credit,
  salesAccount: accountNames['sales-corporate-pool'],
  sources: SOURCES,
  mixesPoints: true,
  chooser: '/credit_sof',
  receiptRoute: ({ id }) => `/ai/corporate?payment=${id}`,
  acceptLate: async () => true,
};

export async function poolOrder(
  tx: Tx,
  memberId: string,
  creditHundredths: number,
  satangPerCredit: number,
): Promise<Order> {
  const corporate = await requireAdmin(tx, memberId);
  requireLicence(tx, corporate);
  const amount = formatHundredths(creditHundredths);
  return {
    memberId,
    sellerRef: `${corporate.poolId}:${creditHundredths}`,
    amountSatang: priceOf(creditHundredths, satangPerCredit),
    description: t('poolOrder', { amount, name: corporate.name }),
    refundDays: 0,
  };
}

export const deliverToPool: Worker = onEvent(
  paymentSettled,
  'corporate.deliver',
  async (tx, { sellerRef, paymentId }) => {
    const [to, amount] = sellerRef.split(':').map(Number) as [number, number];
    const from = await systemAccount(tx, 'credit', accountNames['credit-issued']);
    await post(tx, {
      reason: reasons.credit_bought,
      source: `payment:${paymentId}`,
      moves: [{ from, to, amount }],
    });
  },
  { only: ({ seller }) => seller === poolSeller.kind },
);
