import type { Tx } from '@krapao/db';
import type { Payments } from '@krapao/payments/server';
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
}

/** A suspended or shut store can still refund. */
export async function refund(tx: Tx, payments: Payments, order: StoreRefund): Promise<string> {
  const { paymentId, amountSatang, demo } = order;
  const store = await lockStore(tx, order);
  const thisSale = and(eq(sales.paymentId, paymentId), eq(sales.storeId, store.id));
  const [sale] = await tx.select().from(sales).where(thisSale);
  if (!sale) throw posErrors.refusal('sale_not_found');

  const key = `after-${sale.refundedSatang}`;
  const { transactionId } = await payments.refund(tx, { paymentId, key, amountSatang, demo });
  await tx
    .update(sales)
    .set({ refundedSatang: sale.refundedSatang + amountSatang })
    .where(thisSale);
  await updateStore(tx, store);
  return transactionId;
}
