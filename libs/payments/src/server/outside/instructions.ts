import type { Db, Tx } from '@krapao/db';
import { requireMember } from '@krapao/member/server';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, isNull } from 'drizzle-orm';
import { paymentErrors } from '../../contract';
import type { Context } from '../context';
import { newReference } from '../payment/reference';
import { findCharge, lockPayment, requirePayment, updatePayment } from '../payment/rows';
import { gatewayOf, ReferenceTaken, type Instructions } from '../providers/gateway';
import { charges, type Charge } from '../schema';

/** Nobody can pay a charge before this, so inquiries start here. */
async function start(
  db: Db,
  context: Context,
  reference: string,
  memberId: string,
): Promise<Instructions> {
  const charge = await findCharge(db, reference);
  if (!charge) throw paymentErrors.refusal('payment_not_found');
  const payment = await requirePayment(db, charge.paymentId, memberId);
  if (charge.instructions) return charge.instructions;
  if (payment.status !== 'waiting') throw paymentErrors.refusal('payment_ended');

  const { language } = await requireMember(db, memberId);
  const request = { charge, payment, language, now: db.now() };
  const instructions = await gatewayOf(context, charge).start(request);
  await db
    .update(charges)
    .set({ instructions, inquireAt: addMs(db.now(), MINUTE_MS) })
    .where(and(eq(charges.reference, reference), isNull(charges.instructions)));
  return (await findCharge(db, reference))?.instructions ?? instructions;
}

/** Gives the charge that stands in for this one, unless the member has since chosen another source. */
async function replace(tx: Tx, context: Context, charge: Charge): Promise<string | null> {
  const { id, status, source, chargeReference } = await lockPayment(tx, context, charge.paymentId);
  if (status !== 'waiting') throw paymentErrors.refusal('payment_ended');
  if (chargeReference !== charge.reference)
    return source === charge.source ? chargeReference : null;
  const reference = newReference(gatewayOf(context, charge).referencePrefix);
  await tx.insert(charges).values({ ...charge, reference, createdAt: tx.now() });
  await updatePayment(tx, id, { chargeReference: reference });
  return reference;
}

/** If the provider's first answer was lost, its reference is spent, and the payment gets another. */
export async function instructionsFor(
  db: Db,
  context: Context,
  reference: string,
  memberId: string,
): Promise<Instructions> {
  try {
    return await start(db, context, reference, memberId);
  } catch (error) {
    const charge = error instanceof ReferenceTaken && (await findCharge(db, reference));
    if (!charge) throw error;
    // A request beside this one got there first.
    if (charge.instructions) return charge.instructions;
    const next = await db.transaction((tx) => replace(tx, context, charge));
    if (!next) throw error;
    return start(db, context, next, memberId);
  }
}
