import { onlyRow, sumOrZero, type Tx } from '@krapao/db';
import type { Payments, RefundOrder } from '@krapao/payments/server';
import { readSetting } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { posErrors } from '../../contract';
import { type Clerk, keepOwnersReason, madeTodayBy } from '../clerk';
import { announceCharge } from '../merchant/charges';
import { requireQr } from '../qrs/rows';
import type { Store } from '../schema';
import { posSettings } from '../settings';
import { lockStore, updateStore } from '../stores/rows';
import { feeRefundedBy } from './read-sales';
import { refunds, sales } from './schema';

interface StoreRefund {
  /** Left out where the caller has checked who may act for the store. */
  ownerId?: string;
  clerk?: Clerk;
  storeId: string;
  paymentId: string;
  amountSatang: number;
  demo?: boolean;
  force?: RefundOrder['force'];
}

async function requireWithinCap(tx: Tx, store: Store, clerk: Clerk, satang: number): Promise<void> {
  const cap = await readSetting(tx, posSettings.dailyRefundCap);
  const { today } = onlyRow(
    await tx
      .select({ today: sumOrZero(refunds.amountSatang) })
      .from(refunds)
      .where(madeTodayBy(tx, refunds, store.id, clerk)),
  );
  if (today + satang > cap)
    throw posErrors.refusal('refund_cap', { left: formatBaht(Math.max(0, cap - today)) });
}

/** A suspended or shut store can still refund. */
export async function refund(tx: Tx, payments: Payments, order: StoreRefund): Promise<string> {
  const { paymentId, amountSatang, demo, force, clerk } = order;
  const store = await lockStore(tx, order);
  const thisSale = and(eq(sales.paymentId, paymentId), eq(sales.storeId, store.id));
  const [sale] = await tx.select().from(sales).where(thisSale);
  if (!sale) throw posErrors.refusal('sale_not_found');

  if (clerk?.memberId === sale.memberId) throw posErrors.refusal('own_sale');
  const key = `after-${sale.refundedSatang}`;
  const isOwners = !clerk || clerk.memberId === store.ownerId;
  const refunding = payments.refund(tx, { paymentId, key, amountSatang, demo, force });
  const { transactionId } = await (isOwners ? refunding : refunding.catch(keepOwnersReason));
  const refundedSatang = sale.refundedSatang + amountSatang;
  await tx.update(sales).set({ refundedSatang }).where(thisSale);
  if (clerk) {
    if (!isOwners) await requireWithinCap(tx, store, clerk, amountSatang);
    const feeBack = (satang: number): number =>
      feeRefundedBy(satang, sale.feeSatang, sale.amountSatang);
    await tx.insert(refunds).values({
      transactionId,
      amountSatang,
      storeId: store.id,
      shiftId: clerk.shiftId,
      keyId: clerk.keyId,
      source: sale.source,
      feeSatang: feeBack(refundedSatang) - feeBack(sale.refundedSatang),
      at: tx.now(),
    });
  }
  await announceCharge(tx, store, (await requireQr(tx, sale.qrCode)).chargeId, 'charge.refunded');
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
