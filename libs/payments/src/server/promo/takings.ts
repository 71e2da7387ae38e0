import type { Tx } from '@krapao/db';
import { isShut, lockAccounts, placeHold, post, systemAccount, voidHold } from '@krapao/ledger';
import type { PaymentPorts } from '../context';
import { accountNames, reasons } from '../ledger-terms';
import { partsOf, share } from '../payment/moves';
import { findPayee, type Purses } from '../payment/purses';
import { updatePayment } from '../payment/rows';
import type { Payment } from '../schema';
import type { Seller } from '../seller';

/** What a payee still has of the promotional points that paid, after the fee and refunds of `refundedSatang`. */
export function promoTakings(payment: Payment, refundedSatang: number): number {
  if (!payment.payeeMemberId || payment.promoHundredths === 0) return 0;
  const paid = partsOf(payment, payment.amountSatang, 'points');
  const back = partsOf(payment, refundedSatang, 'points');
  const points = paid.pointsHundredths - back.pointsHundredths;
  const own = points - (paid.promoHundredths - back.promoHundredths);
  const net = Math.max(0, points - (paid.fee - back.fee));
  return net - share(net, own, points);
}

/** Keeps those takings unusable until the payment is final. Gives the hold's id. */
export async function holdTakings(
  tx: Tx,
  payment: Payment,
  { reason }: Seller,
  { payee }: Purses,
  refundedSatang: number,
): Promise<number | null> {
  const amount = promoTakings(payment, refundedSatang);
  if (!payee || amount === 0) return null;
  const source = `payment:${payment.id}`;
  return (await placeHold(tx, { accountId: payee.id, amount, kind: 'lock', reason, source })).id;
}

/** In what the sale was paid in, or in points where the card has been closed since. */
async function paySubsidy(
  tx: Tx,
  ports: PaymentPorts,
  payment: Payment,
  payeeId: string,
): Promise<void> {
  const { subsidySatang, refundedSatang, amountSatang, description, source } = payment;
  const satang = share(subsidySatang, amountSatang - refundedSatang, amountSatang);
  const points = await ports.points?.(tx, payeeId);
  const purses = [await findPayee(tx, ports, payment, source), points];
  const accounts = await lockAccounts(
    tx,
    purses.flatMap((purse) => purse?.account?.id ?? []),
  );
  const account = accounts.find((one) => !isShut(one));
  if (!account) return;
  const amount =
    account.asset === 'baht' ? satang : share(satang, 100, points?.satangPerPoint ?? 100);
  if (amount === 0) return;
  const from = await systemAccount(tx, account.asset, accountNames['coupons-funded']);
  await post(tx, {
    reason: reasons.coupon_subsidy,
    source: `payment:${payment.id}`,
    details: { from: { name: description } },
    moves: [{ from, to: account.id, amount }],
  });
}

/** The payment has just become final: its payee gets what promotional points and a coupon paid. */
export async function releaseTakings(tx: Tx, ports: PaymentPorts, payment: Payment): Promise<void> {
  const { id, payeeMemberId, subsidySatang, takingsHoldId } = payment;
  if (payeeMemberId && subsidySatang > 0) await paySubsidy(tx, ports, payment, payeeMemberId);
  if (!takingsHoldId) return;
  await voidHold(tx, takingsHoldId);
  await updatePayment(tx, id, { takingsHoldId: null });
}
