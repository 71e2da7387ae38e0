import type { Tx } from '@krapao/db';
import type { Payments, RefundOrder } from '@krapao/payments/server';
import { and, eq } from 'drizzle-orm';
import { posErrors } from '../../contract';
import { sales } from '../schema';
import { lockStore, updateStore } from '../stores/rows';

interface StoreRefund {
  ownerId: string;
  storeId: string;
  paymentId: string;
  amountSatang: number;
  demo?: boolean;
  force?: RefundOrder['force'];
}

/** A suspended or shut store can still refund. */
export async function refund(tx: Tx, payments: Payments, order: StoreRefund): Promise<string> {
  const { paymentId, amountSatang, demo, force } = order;
  const store = await lockStore(tx, order);
  const thisSale = and(eq(sales.paymentId, paymentId), eq(sales.storeId, store.id));
  const [sale] = await tx.select().from(sales).where(thisSale);
  if (!sale) throw posErrors.refusal('sale_not_found');

  const key = `after-${sale.refundedSatang}`;
  const { transactionId } = await payments.refund(tx, {
    paymentId,
    key,
    amountSatang,
    demo,
    force,
  });
  await tx
    .update(sales)
    .set({ refundedSatang: sale.refundedSatang + amountSatang })
    .where(thisSale);
  await updateStore(tx, store);
  return transactionId;
}

/** The port of `care`: gives back all that is left of a disputed sale. */
export async function forceRefund(
  tx: Tx,
  payments: Payments,
  paymentId: string,
  force: RefundOrder['force'],
): Promise<void> {
  const storeId = (await payments.read(tx, paymentId)).sellerRef;
  const { ownerId } = await lockStore(tx, { storeId });
  const { amountSatang, refundedSatang } = await payments.read(tx, paymentId);
  await refund(tx, payments, {
    ownerId,
    storeId,
    paymentId,
    force,
    amountSatang: amountSatang - refundedSatang,
  });
}
