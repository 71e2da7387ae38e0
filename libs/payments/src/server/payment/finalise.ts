import type { Db, Queryable, Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import { publish } from '@krapao/jobs';
import { and, eq, isNull, lte, or, type SQL } from 'drizzle-orm';
import { type PaymentPorts, sellerOf } from '../context';
import { factsOf, paymentFinal, refundedSoFar } from '../events';
import { releaseTakings } from '../promo/takings';
import { payments } from '../schema';

const notFinal = eq(payments.final, false);

// Or two stores could pass bank-card money to and fro, and turn it into bonuses that are free to leave.
const isDue = (now: Date): SQL | undefined =>
  and(
    notFinal,
    lte(payments.refundableUntil, now),
    or(
      isNull(payments.payeeMemberId),
      isNull(payments.bankCardFreeAt),
      lte(payments.bankCardFreeAt, now),
    ),
  );

async function finaliseIfDue(tx: Tx, ports: PaymentPorts, id: string): Promise<void> {
  const [payment] = await tx
    .update(payments)
    .set({ final: true })
    .where(and(eq(payments.id, id), isDue(tx.now())))
    .returning();
  if (!payment) return;
  await releaseTakings(tx, ports, payment);
  const facts = factsOf(
    payment,
    sellerOf(ports, payment.seller),
    payment.refundableUntil ?? tx.now(),
  );
  await publish(tx, paymentFinal, { ...facts, refunded: refundedSoFar(payment) });
}

/** Gives false if the payment has not settled, or is already final. */
export async function setRefundableUntil(
  tx: Tx,
  ports: PaymentPorts,
  id: string,
  refundableUntil: Date | null,
): Promise<boolean> {
  const changed = await tx
    .update(payments)
    .set({ refundableUntil })
    .where(and(eq(payments.id, id), eq(payments.status, 'completed'), notFinal))
    .returning({ id: payments.id });
  await finaliseIfDue(tx, ports, id);
  return changed.length > 0;
}

function findDue(db: Queryable): Promise<{ id: string }[]> {
  return db.select({ id: payments.id }).from(payments).where(isDue(db.now())).limit(2000);
}

export async function finaliseDue(db: Db, ports: PaymentPorts): Promise<void> {
  for (const { id } of await findDue(db))
    await db.transaction((tx) => finaliseIfDue(tx, ports, id));
}

/** Or a fresh demo would show old bonuses on hold until the job first runs. */
export const finaliseDemo = (ports: PaymentPorts): DemoStep => ({
  id: 'finalise',
  daysAgo: 1,
  time: '23:59',
  async run(tx) {
    for (const { id } of await findDue(tx)) await finaliseIfDue(tx, ports, id);
  },
});
