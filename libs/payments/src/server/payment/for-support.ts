import { addToTimeline, findMembersBy } from '@krapao/member/server';
import { joinTexts } from '@krapao/texts';
import { and, desc, eq, lte, ne } from 'drizzle-orm';
import { isOutside } from '../../contract/sources';
import { charges, payments, receipts } from '../schema';
import { t } from '../texts';
import { SOURCE_NAMES } from './sources';

/** By our reference for a payment or a charge, or by the one on the bank's slip. */
export const payerFinder = findMembersBy(async (db, reference) => {
  const found = await db.query<{ id: string }>(
    `select member_id as id from payments.payments where id = any(array(
       select $1::text
       union all select payment_id from payments.charges where reference = $1
       union all select c.payment_id from payments.receipts r join payments.charges c on c.reference = r.charge_reference
         where upper(r.provider_ref) = $1))`,
    [reference],
  );
  return found.map(({ id }) => id);
});

/** A completed payment is in the ledger, so these are the others. */
export const unpaidTimeline = addToTimeline(async (db, { memberId, until, limit }) => {
  const unpaid = await db
    .select({ payment: payments, declinedAt: charges.declinedAt })
    .from(payments)
    .leftJoin(charges, eq(charges.reference, payments.chargeReference))
    .where(
      and(
        eq(payments.memberId, memberId),
        ne(payments.status, 'completed'),
        lte(payments.openedAt, until),
      ),
    )
    .orderBy(desc(payments.openedAt))
    .limit(limit);
  return unpaid.map(({ payment, declinedAt }) => ({
    at: payment.openedAt,
    kind: 'payment',
    title: payment.description,
    detail: joinTexts(
      [
        ...(payment.source ? [SOURCE_NAMES[payment.source]] : []),
        t(`timeline.${payment.status}`),
        ...(declinedAt ? [t('timeline.declined')] : []),
      ],
      ' · ',
    ),
    reference: payment.id,
    amount: payment.amountSatang,
    asset: 'baht',
    paymentId: payment.source && isOutside(payment.source) ? payment.id : undefined,
  }));
});

/** Money that reached us and paid nothing, which is where a missing top-up often is. */
export const strayMoneyTimeline = addToTimeline(async (db, { memberId, until, limit }) => {
  const stray = await db
    .select({ receipt: receipts, paymentId: payments.id })
    .from(payments)
    .innerJoin(charges, eq(charges.paymentId, payments.id))
    .innerJoin(receipts, eq(receipts.chargeReference, charges.reference))
    .where(
      and(eq(payments.memberId, memberId), ne(receipts.outcome, 'paid'), lte(receipts.at, until)),
    )
    .orderBy(desc(receipts.at))
    .limit(limit);
  return stray.map(({ receipt: { at, outcome, amountSatang }, paymentId }) => ({
    at,
    kind: 'payment',
    title: t('timeline.stray'),
    detail: outcome === 'paid' ? undefined : t(`unpaidBecause.${outcome}`),
    reference: paymentId,
    amount: amountSatang,
    asset: 'baht',
  }));
});
