import type { Queryable } from '@krapao/db';
import { journalsView } from '@krapao/ledger';
import { and, eq } from 'drizzle-orm';
import type { RefundView } from '../../contract';
import { FOR_STAFF } from '../finance/refund-queue';
import { charges } from '../schema';
import { paymentOfReturn, refunds, returns } from './schema';

/** Where each sum that could not land at once has got to, in the order of their refunds. */
async function queuedFor(db: Queryable, paymentId: string): Promise<RefundView['money'][]> {
  const queued = await db
    .select({ status: returns.status, landedAs: journalsView.reason })
    .from(returns)
    .leftJoin(charges, eq(charges.reference, returns.chargeReference))
    .leftJoin(journalsView, eq(journalsView.reference, returns.proof))
    .where(and(eq(paymentOfReturn, paymentId), eq(returns.cause, 'refund')))
    .orderBy(returns.id);
  return queued.map(({ status, landedAs }) => {
    if (status === 'done') return landedAs === 'refund' ? 'on_card' : 'sent';
    return FOR_STAFF.includes(status) ? 'with_staff' : 'to_bank_card';
  });
}

/** A payment's refunds as they stand now, oldest first. */
export async function readRefunds(db: Queryable, paymentId: string): Promise<RefundView[]> {
  const made = await db
    .select()
    .from(refunds)
    .where(eq(refunds.paymentId, paymentId))
    .orderBy(refunds.id);
  const inQueue = made.filter(({ moneyTo }) => moneyTo !== null && moneyTo !== 'card');
  const queued = inQueue.length > 0 ? await queuedFor(db, paymentId) : [];
  return made.map((refund) => ({
    transactionId: refund.transactionId,
    at: refund.at.toISOString(),
    amountSatang: refund.amountSatang,
    pointsHundredths: refund.pointsHundredths,
    moneySatang: refund.amountSatang - refund.pointsSatang,
    money: refund.moneyTo === 'card' ? 'on_card' : (queued[inQueue.indexOf(refund)] ?? null),
    reason: refund.reason,
  }));
}
