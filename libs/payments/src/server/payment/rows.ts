import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { and, eq, isNull } from 'drizzle-orm';
import { paymentErrors } from '../../contract';
import { sellerOf, type PaymentPorts } from '../context';
import { charges, payments, type Charge, type Payment } from '../schema';

/** With a `memberId`, anyone else's payment is not found. */
export async function requirePayment(
  db: Queryable,
  id: string,
  memberId?: string,
): Promise<Payment> {
  const [payment] = await db.select().from(payments).where(eq(payments.id, id));
  if (!payment || (memberId && payment.memberId !== memberId))
    throw paymentErrors.refusal('payment_not_found');
  return payment;
}

/** The seller's row first, since that is the order in which the seller's own calls lock. */
export async function lockPayment(
  tx: Tx,
  ports: PaymentPorts,
  id: string,
  memberId?: string,
): Promise<Payment> {
  const { seller, sellerRef } = await requirePayment(tx, id, memberId);
  await sellerOf(ports, seller).lock?.(tx, sellerRef);
  return onlyRow(await tx.select().from(payments).where(eq(payments.id, id)).for('no key update'));
}

export async function updatePayment(
  tx: Tx,
  id: string,
  changes: Partial<Payment>,
): Promise<Payment> {
  return onlyRow(await tx.update(payments).set(changes).where(eq(payments.id, id)).returning());
}

export async function findCharge(
  db: Queryable,
  reference: string | null,
): Promise<Charge | undefined> {
  if (!reference) return undefined;
  const [charge] = await db.select().from(charges).where(eq(charges.reference, reference));
  return charge;
}

/** The payment still waits, since another card or source may pay it. */
export async function markDeclined(db: Queryable, { reference }: Charge): Promise<void> {
  await db
    .update(charges)
    .set({ declinedAt: db.now() })
    .where(and(eq(charges.reference, reference), isNull(charges.declinedAt)));
}

export function chargesOf(db: Queryable, paymentId: string): Promise<Charge[]> {
  return db
    .select()
    .from(charges)
    .where(eq(charges.paymentId, paymentId))
    .orderBy(charges.createdAt);
}

/** What top-ups that are still waiting would add to a member's card. */
export async function incomingSatang(db: Queryable, memberId: string): Promise<number> {
  const waiting = await db.query<{ satang: number }>(
    `select coalesce(sum(amount_satang - fee_satang), 0)::bigint as satang
       from payments.payments where payee_member_id = $1 and status = 'waiting'`,
    [memberId],
  );
  return onlyRow(waiting).satang;
}
