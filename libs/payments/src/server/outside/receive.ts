import type { Tx } from '@krapao/db';
import { isShut, readAccount } from '@krapao/ledger';
import { isTerminated, requireMember } from '@krapao/member/server';
import { and, eq } from 'drizzle-orm';
import { freshBankCardMoney } from '../bank-card/money';
import { bankCardRoom, isTopUp } from '../bank-card/monthly-limit';
import { type Context, sellerOf } from '../context';
import { pointsApprovedEarlier } from '../payment/authorise';
import { endPayment } from '../payment/end';
import { providerAccount } from '../payment/moves';
import { findPayee, lockPurses } from '../payment/purses';
import { lockPayment } from '../payment/rows';
import { settle } from '../payment/settle';
import { readPromo } from '../promo/lots';
import { usablePromo } from '../promo/spend';
import type { Received } from '../providers/gateway';
import { giveBack } from '../refunds/give-back';
import { type Charge, charges, type Payment, receipts } from '../schema';
import { alertRefundedElsewhere, alertWrongCurrency } from './alerts';

type Outcome = typeof receipts.$inferSelect.outcome;

/** The charge's points may have been freed and spent, or the payee's account closed, since it began. */
async function canSettle(
  tx: Tx,
  context: Context,
  payment: Payment,
  charge: Charge,
): Promise<boolean> {
  if ((await requireMember(tx, payment.memberId)).status === 'deleted') return false;
  if (payment.payeeMemberId) {
    const account = (await findPayee(tx, context, payment, charge.source))?.account;
    if (!account || isShut(await readAccount(tx, account.id))) return false;
  }
  const held = payment.status === 'waiting' ? payment.pointsHundredths : 0;
  const lacking = charge.pointsHundredths - held;
  if (lacking <= 0) return true;
  const purse = await context.points?.(tx, payment.memberId);
  if (!purse?.account || purse.unavailable) return false;
  const { status, available } = await readAccount(tx, purse.account.id);
  const { takesPromo } = sellerOf(context, payment.seller);
  const promo = takesPromo ? (await readPromo(tx, payment.memberId)).hundredths : 0;
  return status === 'open' && available + promo >= lacking;
}

/** A cancelled top-up's money would go back to the very card that it was meant for. */
async function landsAnyway(tx: Tx, payment: Payment, { source }: Charge): Promise<boolean> {
  if (!isTopUp(payment) || source === 'bank_card') return false;
  return !isTerminated(await requireMember(tx, payment.memberId));
}

async function judge(
  tx: Tx,
  context: Context,
  payment: Payment,
  charge: Charge,
  { amountSatang: satang, unauthenticated }: Received,
): Promise<Outcome> {
  if (unauthenticated) return 'unauthenticated';
  if (satang !== charge.amountSatang) return 'wrong_amount';
  if (payment.status === 'completed') return 'repeated';
  if (payment.status === 'cancelled' && !(await landsAnyway(tx, payment, charge))) return 'late';
  if (!(await canSettle(tx, context, payment, charge))) return 'late';
  if (payment.status === 'waiting') return 'paid';
  // It stopped counting towards the month when it timed out.
  if (charge.source === 'bank_card' && isTopUp(payment)) {
    await lockPurses(tx, context, payment, charge.source);
    const { room } = await bankCardRoom(tx, payment.memberId);
    if (satang - payment.feeSatang > room) return 'late';
  }
  return (await sellerOf(context, payment.seller).acceptLate?.(tx, payment)) ? 'paid' : 'late';
}

/** Books money that a provider has vouched for, once: it pays its payment, or it goes back. */
export async function receive(
  tx: Tx,
  context: Context,
  charge: Charge,
  received: Received,
): Promise<void> {
  const { provider, reference, source, pointsHundredths } = charge;
  const { providerRef, amountSatang } = received;
  if (!received.inBaht) return alertWrongCurrency(tx, charge);

  const payment = await lockPayment(tx, context, charge.paymentId);
  const same = and(eq(receipts.provider, provider), eq(receipts.providerRef, providerRef));
  if ((await tx.$count(receipts, same)) > 0) return;
  // Someone gave it back at the provider before we heard of it.
  if (received.refunded) return alertRefundedElsewhere(tx, charge);

  const outcome = await judge(tx, context, payment, charge, received);
  await tx.insert(receipts).values({
    chargeReference: reference,
    provider,
    providerRef,
    amountSatang,
    outcome,
    at: tx.now(),
  });
  if (outcome !== 'wrong_amount')
    await tx.update(charges).set({ inquireAt: null }).where(eq(charges.reference, reference));

  const purses = await lockPurses(tx, context, payment, source);
  // Its card page is spent, so the member must start again.
  if (outcome === 'unauthenticated' && payment.chargeReference === reference)
    await endPayment(tx, context, payment.id, 'cancelled');
  if (outcome !== 'paid')
    return giveBack(tx, payment, charge, purses, { amountSatang, cause: outcome });

  // The seller's rows had to be locked before the accounts. The next attempt judges anew.
  if (!(await canSettle(tx, context, payment, charge)))
    throw new Error(`The accounts of payment ${payment.id} changed while it was settling.`);
  const promoHundredths = Math.min(pointsHundredths, await usablePromo(tx, purses, payment));
  await settle(tx, context, payment, purses, {
    source,
    pointsHundredths,
    promoHundredths,
    chargeReference: reference,
    pointsSatang: payment.amountSatang - amountSatang,
    moneyAccount: await providerAccount(tx, provider),
    clearance: pointsApprovedEarlier(purses, { pointsHundredths, promoHundredths }),
    bankCard: source === 'bank_card' ? await freshBankCardMoney(tx, amountSatang) : undefined,
  });
}
