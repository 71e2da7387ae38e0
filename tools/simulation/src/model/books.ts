import type { Asset } from '@krapao/ledger';
import type { Entry, Model } from './model';
import { WATCHED } from './model';

const SERVICES = ['ai_credit', 'renewal', 'bot', 'reward_redeemed', 'licence'];
/** Their fee is the member's. Any other is a store's, and waits for the month's invoice. */
const WITH_OWN_FEE = ['withdrawal', 'top_up', 'card_transfer'];

export const sum = (amounts: readonly number[]): number => amounts.reduce((a, b) => a + b, 0);

const vatOf = (satang: number): number =>
  Math.sign(satang) * Math.round((Math.abs(satang) * 7) / 107);

export const legsOf = (
  entries: readonly Entry[],
  counts: (holder: string, asset: Asset) => boolean,
): number[] =>
  entries.flatMap(({ legs }) =>
    legs.flatMap(([holder, asset, amount]) => (counts(holder, asset) ? amount : [])),
  );

export const everything = ({ journals, takenBack }: Model): Entry[] => [
  ...journals,
  { reason: 'bonus', legs: takenBack },
];

export const withReason = (model: Model, ...reasons: string[]): Entry[] =>
  everything(model).filter(({ reason }) => reasons.includes(reason));

/** What came back for members who are gone. It is in nobody's balance, and is still owed. */
export const unclaimedIn = (model: Model): number =>
  sum(legsOf(model.journals, (holder) => holder === 'unclaimed-funds'));

export const owedIn = (model: Model, wanted: Asset): number =>
  sum(
    legsOf(
      everything(model),
      (holder, asset) =>
        asset === wanted && (holder === 'refunds-owed' || !WATCHED.includes(holder)),
    ),
  );

/** What left the payer's side. A point is worth a baht. */
const priceOf = (entry: Entry): number => -sum(legsOf([entry], () => true));
const feeOf = (entry: Entry): number => sum(legsOf([entry], (holder) => holder === 'fee-income'));

/** What the month's tax documents must come to, VAT included. */
export function expectedTax(
  model: Model,
): Record<'invoiced' | 'vat' | 'storeFees' | 'shop' | 'shopVat' | 'feeVat', number> {
  // An order's credit notes leave the VAT of what was not refunded.
  const orders = new Map(
    withReason(model, 'purchase').map((entry) => [entry.source, priceOf(entry)]),
  );
  for (const refund of withReason(model, 'refund'))
    if (orders.has(refund.source))
      orders.set(refund.source, (orders.get(refund.source) ?? 0) + priceOf(refund));
  const shop = [...orders.values()];
  const fees = withReason(model, ...WITH_OWN_FEE).map(feeOf);
  const sales = [
    ...shop,
    ...fees,
    ...model.billFees,
    ...withReason(model, ...SERVICES).map(priceOf),
  ];
  return {
    invoiced: sum(sales),
    vat: sum(sales.map(vatOf)),
    storeFees: sum(model.journals.map(feeOf)) - sum(fees),
    shop: sum(shop),
    shopVat: sum(shop.map(vatOf)),
    feeVat: sum(fees.map(vatOf)),
  };
}

/** What a bank would show of the run: each receipt, payout and deposit with the bill supplier. */
export function bankMovements(model: Model): number[] {
  const direct = legsOf(model.journals, (holder) =>
    ['provider-scb', 'provider-2c2p', '2c2p-payouts', 'bank-transfers'].includes(holder),
  );
  const prepaid = legsOf(withReason(model, 'supplier_prepaid'), () => true);
  return [...direct.map((amount) => -amount), ...prepaid].filter((amount) => amount !== 0);
}
