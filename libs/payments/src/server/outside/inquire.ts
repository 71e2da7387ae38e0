import type { Db } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import { addMs, bangkokDay, DAY_MS, MINUTE_MS } from '@krapao/thai';
import { and, eq, lte } from 'drizzle-orm';
import type { Context } from '../context';
import { endPayment } from '../payment/end';
import { chargesOf, markDeclined } from '../payment/rows';
import { gatewayOf, ProviderError, unlessDown, type Received } from '../providers/gateway';
import { charges, payments, type Charge, type Payment } from '../schema';
import { receive } from './receive';

const CLOSE_WATCH_MS = 20 * MINUTE_MS;
const LAST_INQUIRY_MS = 2 * DAY_MS;

export const inquiryJob = defineJob<{ reference: string }>('payments.inquiry');
export const timeoutJob = defineJob<{ paymentId: string }>('payments.timeout');

/** Asks the provider. SCB answers for one day at a time, and its QR can be paid on any. */
function askProvider(db: Db, context: Context, charge: Charge, day?: string): Promise<Received[]> {
  const now = db.now();
  const first = bangkokDay(charge.createdAt);
  const recent = [addMs(charge.createdAt, DAY_MS), addMs(now, -DAY_MS), now]
    .filter((at) => at <= now)
    .map(bangkokDay);
  const days = new Set([first, ...recent, day ?? first].filter((one) => one >= first));
  return gatewayOf(context, charge).inquire(charge, [...days], () => markDeclined(db, charge));
}

/** Books whatever the provider has received for a charge, and gives it. */
export async function inquire(
  db: Db,
  context: Context,
  charge: Charge,
  day?: string,
): Promise<Received[]> {
  const found = charge.instructions ? await askProvider(db, context, charge, day) : [];
  for (const received of found)
    await db.transaction((tx) => receive(tx, context, charge, received));
  return found;
}

/** Gives the total that the providers have received. One that cannot say hides no other's money. */
export async function inquireAboutPayment(
  db: Db,
  context: Context,
  paymentId: string,
): Promise<number> {
  let satang = 0;
  let unanswered: ProviderError | undefined;
  for (const charge of await chargesOf(db, paymentId)) {
    try {
      for (const { amountSatang } of await inquire(db, context, charge)) satang += amountSatang;
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error;
      unanswered = error;
    }
  }
  if (unanswered && satang === 0) throw unanswered;
  return satang;
}

/** Asks once more first, so that a lost callback does not make a punctual payer late. */
export async function timeOut(db: Db, context: Context, paymentId: string): Promise<Payment> {
  await unlessDown(inquireAboutPayment(db, context, paymentId));
  return db.transaction((tx) => endPayment(tx, context, paymentId, 'timeout'));
}

/** Every minute at first, then ever less often. */
function nextInquiry({ createdAt }: Charge, now: Date): Date | null {
  const age = now.getTime() - createdAt.getTime();
  if (age > LAST_INQUIRY_MS) return null;
  return age < CLOSE_WATCH_MS ? now : addMs(now, age / 2);
}

/** Queues the inquiries and timeouts that are due. */
export function sweep(db: Db): Promise<void> {
  return db.transaction(async (tx) => {
    const due = await tx
      .select()
      .from(charges)
      .where(lte(charges.inquireAt, tx.now()))
      .orderBy(charges.inquireAt)
      .limit(2000)
      .for('no key update', { skipLocked: true });
    for (const charge of due) {
      const { reference } = charge;
      const inquireAt = nextInquiry(charge, tx.now());
      await tx.update(charges).set({ inquireAt }).where(eq(charges.reference, reference));
      await enqueue(tx, inquiryJob, { reference }, { unlessWaiting: true });
    }
    const overdue = await tx
      .select({ paymentId: payments.id })
      .from(payments)
      .where(and(eq(payments.status, 'waiting'), lte(payments.expiresAt, tx.now())))
      .limit(2000);
    for (const payment of overdue) await enqueue(tx, timeoutJob, payment, { unlessWaiting: true });
  });
}
