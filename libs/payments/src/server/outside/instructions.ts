import type { Db } from '@krapao/db';
import { requireMember } from '@krapao/member/server';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, isNull } from 'drizzle-orm';
import { paymentErrors } from '../../contract';
import type { Context } from '../context';
import { findCharge, requirePayment } from '../payment/rows';
import { gatewayOf, type Instructions } from '../providers/gateway';
import { charges } from '../schema';

/** Nobody can pay a charge before this, so inquiries start here. */
export async function instructionsFor(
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
