import type { Queryable, Tx } from '@krapao/db';
import { onEvent, type Worker } from '@krapao/jobs';
import { SOURCES } from '@krapao/payments/contract';
import {
  paymentSettled,
  renewalReason,
  type Order,
  type Payment,
  type Payments,
  type Seller,
} from '@krapao/payments/server';
import type { ParsedInput } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { formatHundredths } from '@krapao/thai';
import { CREDIT_SELLER, creditErrors, priceOf, type buy } from '../contract';
import { grant, lockCredit } from './accounts';
import { accountNames, reasons } from './ledger-terms';
import { expirePlan } from './pro/expire';
import { retryAfter } from './pro/free-months';
import { buyFromOf, extendPlan, proUntil } from './pro/plan';
import { creditSettings } from './settings';
import { t } from './texts';

/** Its `sellerRef` is the credit that was bought, in hundredths. */
const credit: Seller = {
  kind: CREDIT_SELLER,
  name: t('seller'),
  category: 'service',
  reason: reasons.ai_credit,
  salesAccount: accountNames['sales-ai-credit'],
  sources: SOURCES,
  mixesPoints: true,
  takesPromo: true,
  chooser: '/credit_sof',
  receiptRoute: ({ id }) => `/credit_confirm?payment=${id}`,
  acceptLate: async () => true,
};

/** Its `sellerRef` is the member, whose plan is the row to lock. */
const pro: Seller = {
  ...credit,
  kind: 'ai-pro',
  takesPromo: undefined,
  salesAccount: accountNames['sales-ai-pro'],
  lock: expirePlan,
  onSettled: (tx, { memberId }) => extendPlan(tx, memberId, 1),
};

export const proRenewal: Seller = {
  ...pro,
  kind: 'ai-pro-renewal',
  reason: renewalReason,
  salesAccount: accountNames['sales-ai-pro-renewal'],
};
export const sellers = [credit, pro, proRenewal];

/** A payment cannot be for nothing, so no price falls below a satang. */
export async function readPrices(
  db: Queryable,
): Promise<{ satangPerCredit: number; proSatang: number }> {
  return {
    satangPerCredit: Math.max(1, await readSetting(db, creditSettings.satangPerCredit)),
    proSatang: Math.max(1, await readSetting(db, creditSettings.proPrice)),
  };
}

export async function proOrder(tx: Tx, memberId: string): Promise<Order> {
  const description = t('orders.pro');
  return {
    memberId,
    sellerRef: memberId,
    amountSatang: (await readPrices(tx)).proSatang,
    description,
    refundDays: 0,
  };
}

async function creditOrder(tx: Tx, memberId: string, hundredths: number): Promise<Order> {
  const amount = formatHundredths(hundredths);
  return {
    memberId,
    sellerRef: String(hundredths),
    refundDays: 0,
    amountSatang: priceOf(hundredths, (await readPrices(tx)).satangPerCredit),
    description: t('orders.credit', { amount }),
  };
}

export async function sell(
  tx: Tx,
  payments: Payments,
  {
    memberId,
    creditHundredths,
    priceSatang,
    choice,
    demo,
  }: ParsedInput<typeof buy> & { memberId: string; demo?: boolean },
): Promise<Payment> {
  if (!creditHundredths) {
    await expirePlan(tx, memberId);
    const until = await proUntil(tx, memberId);
    if (until && tx.now() < buyFromOf(until)) throw retryAfter(buyFromOf(until));
  }
  const order = await (creditHundredths
    ? creditOrder(tx, memberId, creditHundredths)
    : proOrder(tx, memberId));
  if (order.amountSatang !== priceSatang) throw creditErrors.refusal('price_changed');
  return payments.open(tx, creditHundredths ? credit : pro, order, choice, { demo });
}

export const deliverCredit: Worker = onEvent(
  paymentSettled,
  'ai-credit.deliver',
  async (tx, sale) => {
    const source = `payment:${sale.paymentId}`;
    if (sale.seller === credit.kind) {
      return grant(
        tx,
        await lockCredit(tx, sale.memberId, 'wallet'),
        Number(sale.sellerRef),
        reasons.credit_bought,
        source,
      );
    }
    const amount = await readSetting(tx.at(new Date(sale.at)), creditSettings.proCredit);
    await grant(tx, await lockCredit(tx, sale.memberId, 'pro'), amount, reasons.pro_credit, source);
  },
  { only: ({ seller }) => sellers.some(({ kind }) => kind === seller) },
);
