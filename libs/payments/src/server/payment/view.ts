import type { Queryable } from '@krapao/db';
import type { AppLink, AppPath } from '@krapao/protocol';
import { and, eq, ne } from 'drizzle-orm';
import { isOutside, type OutsideSource, type PaymentStep, type PaymentView } from '../../contract';
import { sellerOf, type PaymentPorts } from '../context';
import { charges, receipts, type Payment } from '../schema';

import { readRefunds } from '../refunds/read-refunds';
import { awaitsStaff } from '../slips/awaits-staff';
import { slips } from '../slips/schema';
import { findCharge } from './rows';

const WAITING_SCREENS: Record<OutsideSource, AppPath> = {
  promptpay: '/payment',
  bank_card: '/payment',
  scb_easy: '/scb_easy_app',
  wechat_pay: '/scb_wechat_pay',
};

export function stepOf(ports: PaymentPorts, payment: Payment): PaymentStep {
  const { id: paymentId, status, source } = payment;
  const seller = sellerOf(ports, payment.seller);
  const screen = source && isOutside(source) ? WAITING_SCREENS[source] : (seller.chooser ?? '/sof');
  const route: AppLink =
    status === 'waiting' ? `${screen}?id=${paymentId}` : seller.receiptRoute(payment);
  return { paymentId, status, route };
}

export async function viewPayment(
  db: Queryable,
  ports: PaymentPorts,
  payment: Payment,
): Promise<PaymentView> {
  const { transactionId, settledAt, parties } = payment;
  const returned = await db
    .select({ satang: receipts.amountSatang })
    .from(receipts)
    .innerJoin(charges, eq(charges.reference, receipts.chargeReference))
    .where(and(eq(charges.paymentId, payment.id), ne(receipts.outcome, 'paid')));
  const inReview = and(eq(slips.paymentId, payment.id), awaitsStaff);
  const charge =
    payment.status === 'waiting' ? await findCharge(db, payment.chargeReference) : undefined;
  return {
    ...payment,
    ...stepOf(ports, payment),
    ownFeeSatang: payment.payeeMemberId === payment.memberId ? payment.feeSatang : 0,
    reference: payment.chargeReference,
    expiresAt: payment.expiresAt.toISOString(),
    chooserRoute: stepOf(ports, { ...payment, status: 'waiting', source: null }).route,
    receiptRoute: sellerOf(ports, payment.seller).receiptRoute(payment),
    returnedSatang: returned.reduce((sum, { satang }) => sum + satang, 0),
    refunds: payment.refundedSatang > 0 ? await readRefunds(db, payment.id) : [],
    declined: Boolean(charge?.declinedAt),
    slipInReview: (await db.$count(slips, inReview)) > 0,
    receipt:
      transactionId && settledAt && parties
        ? { transactionId, at: settledAt.toISOString(), ...parties }
        : null,
  };
}
