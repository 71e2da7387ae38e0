import type { Tx } from '@krapao/db';
import { vatIn } from '@krapao/payments/server';
import type { OrderLine } from '../../contract';
import type { DocumentLine, Order } from '../schema';
import { t } from '../texts';
import { issue } from './numbering';

const charge = (text: string, unitSatang: number): DocumentLine[] =>
  unitSatang === 0 ? [] : [{ text, quantity: 1, unitSatang }];

/** A discount stands under its own line, since it need not divide by the quantity. */
const goodsOf = (lines: readonly OrderLine[]): DocumentLine[] =>
  lines.flatMap(({ name, sku, quantity, unitSatang, discountSatang = 0 }) => [
    { text: `${name.th} (${sku})`, quantity, unitSatang },
    ...charge(t('tax.charges.discount', { sku }).th, -discountSatang),
  ]);

export function issueInvoice(tx: Tx, order: Order): Promise<void> {
  const { id: orderId, totalSatang } = order;
  return issue(tx, {
    kind: 'invoice',
    orderId,
    totalSatang,
    correction: null,
    lines: [...goodsOf(order.lines), ...charge(t('tax.charges.delivery').th, order.deliverySatang)],
    vatSatang: vatIn(totalSatang, order.vatBasisPoints),
  });
}

export interface Credit {
  amountSatang: number;
  /** The goods that come back, or that never left. */
  lines: readonly OrderLine[];
  reason: string;
}

/** Its VAT is the fall in the order's, so that a series of notes undoes the invoice exactly. */
export function issueCreditNote(tx: Tx, order: Order, credit: Credit): Promise<void> {
  const before = order.totalSatang - order.refundedSatang;
  const vatBefore = vatIn(before, order.vatBasisPoints);
  const goods = goodsOf(credit.lines);
  const rest = goods.reduce(
    (sum, line) => sum - line.quantity * line.unitSatang,
    credit.amountSatang,
  );
  const isDelivery = goods.length > 0 && rest === order.deliverySatang;
  return issue(tx, {
    kind: 'credit_note',
    orderId: order.id,
    totalSatang: credit.amountSatang,
    lines: [
      ...goods,
      ...charge(t(isDelivery ? 'tax.charges.delivery' : 'tax.charges.priceChange').th, rest),
    ],
    vatSatang: vatBefore - vatIn(before - credit.amountSatang, order.vatBasisPoints),
    correction: { reason: credit.reason, valueBeforeSatang: before - vatBefore },
  });
}
