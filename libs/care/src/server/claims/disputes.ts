import type { Tx } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import { paymentErrors } from '@krapao/payments/contract';
import { and, eq, sql } from 'drizzle-orm';
import { careErrors, isActive } from '../../contract';
import { endCase, markEnded } from '../cases/end-case';
import { lockCase, requireClaim, updateClaim } from '../cases/rows';
import { cases, type Case } from '../cases/schema';
import type { Context } from '../ports';
import { advance } from './give-back';
import { endHolds, liveHolds, lockHolds } from './holds';
import { leftOf } from './reportable';
import type { Claim } from './schema';
import { tendClaim } from './tend-claim';

/** Keeps the payment refundable, and so its bonuses on hold. It locks the payment, and gives the time that it had. */
export async function suspendRefundTime(
  tx: Tx,
  { payments }: Context,
  paymentId: string,
): Promise<Date | null> {
  const { refundableUntil } = await payments.read(tx, paymentId);
  if (!(await payments.setRefundableUntil(tx, paymentId, null)))
    throw careErrors.refusal('report_too_late');
  return refundableUntil;
}

/** Before any account is locked. */
export async function resumeRefundTime(
  tx: Tx,
  { payments }: Context,
  { paymentId, refundableUntil }: Claim,
): Promise<void> {
  if (paymentId) await payments.setRefundableUntil(tx, paymentId, refundableUntil);
}

/** Holds what is left of a disputed sale, which its owner may have refunded in part or whole meanwhile. */
export async function holdDisputed(tx: Tx, context: Context, found: Case): Promise<void> {
  const claim = await requireClaim(tx, found);
  const payment = await context.payments.read(tx, claim.paymentId ?? '');
  const amount = leftOf(
    claim.asset === 'points' ? payment.pointsHundredths : payment.amountSatang,
    payment,
  );
  if (amount === 0) return endCase(tx, context, found, 'closed');
  if (amount < claim.amount) {
    await endHolds(tx, claim, await lockHolds(tx, claim), 'released');
    await updateClaim(tx, claim, { amount, shortfall: 0 });
  }
  return tendClaim(tx, found);
}

export async function followRefund(tx: Tx, context: Context, transactionId: string): Promise<void> {
  const [disputed] = await tx
    .select({ id: cases.id })
    .from(cases)
    .where(and(eq(cases.transactionId, transactionId), sql`kind in ('scam', 'dispute')`));
  const found = disputed && (await lockCase(tx, disputed.id));
  if (found && isActive(found)) await holdDisputed(tx, context, found);
}

/**
 * Refunds a locked dispute through its store, so that the fee and the bonuses go back as with any
 * refund. With `mayAdvance`, what the owner lacks becomes a debt that their later sales pay.
 */
export async function refundDisputed(
  tx: Tx,
  context: Context,
  found: Case,
  { mayAdvance }: { mayAdvance: boolean },
): Promise<void> {
  const claim = await requireClaim(tx, found);
  let advanced = 0;
  await context.forceRefund?.(
    tx,
    context.payments,
    claim.paymentId ?? '',
    async (owner, amount) => {
      await endHolds(tx, claim, await liveHolds(tx, claim), 'returned');
      advanced = Math.max(0, amount - (await readAccount(tx, owner.id)).available);
      if (advanced > 0 && !mayAdvance) throw paymentErrors.refusal('refund_unfunded');
      if (advanced > 0) await advance(tx, found, claim, advanced);
    },
  );
  await resumeRefundTime(tx, context, claim);
  await updateClaim(tx, claim, {
    returned: claim.amount - advanced,
    shortfall: advanced,
    holdsUntil: null,
  });
  await markEnded(tx, found, 'upheld');
}
