import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import type { SourceChoice } from '@krapao/payments/contract';
import { formatBaht, maskNumber } from '@krapao/thai';
import { billsErrors } from '../../contract/errors';
import { feeOf } from '../catalogue/billers';
import type { Context } from '../context';
import { spendableSatang } from '../prepaid/account';
import { type Biller, type Order, orders } from '../schema';
import { sellers } from './sellers';
import { columnsOf, describeOrder } from './words';

export interface OrderRequest {
  memberId: string;
  biller: Biller;
  references: readonly string[];
  barcode?: string;
  amountSatang: number;
  choice: SourceChoice;
  /** The fee that the member was shown. */
  feeSatang?: number;
}

export const costOf = ({ product }: Biller, amountSatang: number): number =>
  amountSatang + product.feeSatang;

export async function requireAvailable(
  db: Queryable,
  { supplier }: Context,
  costSatang: number,
): Promise<void> {
  if ((await spendableSatang(db, supplier)) < costSatang)
    throw billsErrors.refusal('bills_unavailable');
}

/** Holds the amount and fee, and leaves the member's row locked. Only an answer about the order ends the hold. */
export async function openOrder(
  tx: Tx,
  { payments }: Context,
  request: OrderRequest,
): Promise<Order> {
  const { memberId, biller, amountSatang, barcode } = request;
  const { kind, name } = biller.product;
  const feeSatang = feeOf(biller);
  if ((request.feeSatang ?? feeSatang) !== feeSatang)
    throw billsErrors.refusal('fee_changed', { fee: formatBaht(feeSatang) });

  const references = columnsOf(request.references);
  const sale = {
    memberId,
    sellerRef: biller.id,
    amountSatang: amountSatang + feeSatang,
    bonusSatang: amountSatang,
    description: describeOrder(biller, references.account),
    to: { name, number: maskNumber(references.account) },
  };
  const payment = await payments.hold(tx, sellers[kind], sale, request.choice);
  const opened = await tx
    .insert(orders)
    .values({
      ...references,
      id: payment.transactionId,
      paymentId: payment.id,
      memberId,
      kind,
      billerId: biller.id,
      barcode,
      amountSatang,
      feeSatang,
      costSatang: costOf(biller, amountSatang),
      status: 'pending',
      createdAt: tx.now(),
    })
    .returning();
  return onlyRow(opened);
}
