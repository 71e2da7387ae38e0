import { isUniqueViolation, type Db, type Tx } from '@krapao/db';
import { formatBaht, type SlipReference } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { paymentErrors, takesSlip } from '../../contract';
import type { Context } from '../context';
import { inquire } from '../outside/inquire';
import { chargesOf } from '../payment/rows';
import { lookUpSlip } from '../providers/scb/slip-check';
import { receipts, type Charge } from '../schema';
import { slips } from './schema';

/** The charges that a bank slip can be for, oldest first. */
export async function billsOf(db: Db, paymentId: string): Promise<Charge[]> {
  const all = await chargesOf(db, paymentId);
  return all.filter(({ source }) => takesSlip(source));
}

/**
 * A slip only says where to look. The money is booked by the same inquiry as without one, so a slip
 * and a callback can never both pay. `record` then stores the slip, which the database allows once.
 */
export async function redeemSlip(
  db: Db,
  context: Context,
  paymentId: string,
  slip: SlipReference,
  record: (tx: Tx) => Promise<unknown>,
): Promise<void> {
  const found = await lookUpSlip(context.scb, slip);
  if (!found) throw paymentErrors.refusal('slip_not_found');
  if (!found.toUs) throw paymentErrors.refusal('slip_wrong_payee');

  const bills = await billsOf(db, paymentId);
  const own = bills.find(({ reference }) => reference === found.reference);
  const seen = and(eq(slips.sendingBank, slip.sendingBank), eq(slips.transRef, slip.transRef));
  const booked = and(eq(receipts.provider, 'scb'), eq(receipts.providerRef, slip.transRef));
  if ((await db.$count(slips, seen)) > 0 || (!own && (await db.$count(receipts, booked)) > 0))
    throw paymentErrors.refusal('slip_used');

  // Even a wrong amount is booked, so that it goes back.
  const received = own ? await inquire(db, context, own, found.day) : [];
  const due = (own ?? bills.at(-1))?.amountSatang ?? 0;
  if (found.amountSatang !== due)
    throw paymentErrors.refusal('slip_wrong_amount', {
      paid: formatBaht(found.amountSatang),
      due: formatBaht(due),
    });
  if (!own) throw paymentErrors.refusal('slip_other_payment');
  if (!received.some(({ amountSatang }) => amountSatang === due))
    throw paymentErrors.refusal('slip_not_confirmed');

  await db.transaction(record).catch((error: unknown) => {
    throw isUniqueViolation(error, 'slips_sending_bank_trans_ref_index')
      ? paymentErrors.refusal('slip_used')
      : error;
  });
}
