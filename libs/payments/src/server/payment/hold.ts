import { onlyRow, type Tx } from '@krapao/db';
import { publish } from '@krapao/jobs';
import {
  type Asset,
  holdsView,
  lockAccounts,
  type Party,
  placeHold,
  postHold,
  systemAccount,
  voidHold,
} from '@krapao/ledger';
import { undoOutflow } from '@krapao/member/server';
import { formatBaht, formatDate } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { isOutside, paymentErrors, type SourceChoice } from '../../contract';
import { readBankCardMoney } from '../bank-card/money';
import { type Context, type PaymentPorts, sellerOf } from '../context';
import { factsOf, paymentEnded, paymentSettled } from '../events';
import { accountNames } from '../ledger-terms';
import { type Payment, payments } from '../schema';
import type { Order, Seller } from '../seller';
import { announceSettled } from './announce';
import { authorise, type Circumstances } from './authorise';
import { setRefundableUntil } from './finalise';
import { salesAccountOf } from './moves';
import type { LockedPurse } from './purses';
import { newReference } from './reference';
import { lockPayment, updatePayment } from './rows';

export interface HeldOrder extends Pick<
  Order,
  'memberId' | 'sellerRef' | 'amountSatang' | 'bonusSatang' | 'description'
> {
  /** Whom the statement and the slip name, in place of the seller. */
  to: Party;
}

/** The hold, its journal and the statement's pending row all share the `transactionId`. */
export type HeldPayment = Payment & { transactionId: string };

/** What an outside party has delivered is beyond a chargeback's reach, as a transfer is. */
async function requireFreeMoney(tx: Tx, card: LockedPurse, amountSatang: number): Promise<void> {
  const { satang, freeAt } = await readBankCardMoney(tx, card.id);
  const free = Math.max(0, card.available - satang);
  if (!freeAt || amountSatang <= free) return;
  throw paymentErrors.refusal('bank_card_waiting', {
    held: formatBaht(satang),
    free: formatBaht(free),
    th: formatDate(freeAt, 'th'),
    en: formatDate(freeAt, 'en'),
  });
}

/** Sets the whole price aside, on the card or in points. It never times out, and the member cannot cancel it. */
export async function holdPayment(
  tx: Tx,
  context: Context,
  seller: Seller,
  { to, ...order }: HeldOrder,
  choice: SourceChoice,
): Promise<HeldPayment> {
  if (seller.takesPromo)
    throw new TypeError('A hold is on one account, so it cannot take promotional points.');
  const { source } = choice;
  if (isOutside(source) || (source === 'card' && choice.pointsSatang))
    throw paymentErrors.refusal('source_not_offered');
  const sale = { ...order, seller: seller.kind, feeSatang: 0, payeeMemberId: null };
  const { split, purses, clearance } = await authorise(tx, context, sale, choice);
  const purse = purses[source];
  if (!purse) throw paymentErrors.refusal('source_unavailable');
  if (source === 'card') await requireFreeMoney(tx, purse, order.amountSatang);

  const id = newReference('P');
  const parties = { from: purse.party, to };
  const { reference: transactionId } = await placeHold(tx, {
    accountId: purse.id,
    amount: source === 'card' ? order.amountSatang : split.pointsHundredths,
    reason: seller.reason,
    source: `payment:${id}`,
    details: parties,
    clearance,
  });

  const row = await tx
    .insert(payments)
    .values({
      ...sale,
      ...split,
      id,
      status: 'held',
      transactionId,
      parties,
      bonusSatang: order.bonusSatang ?? order.amountSatang,

      refundDays: 0,
      openedAt: tx.now(),
      expiresAt: tx.now(),
    })
    .returning();
  return { ...onlyRow(row), transactionId };
}

async function lockHeld(
  tx: Tx,
  ports: PaymentPorts,
  id: string,
): Promise<{ payment: Payment; hold: { id: number; accountId: number } }> {
  const payment = await lockPayment(tx, ports, id);
  if (payment.status !== 'held') throw new Error(`The payment ${id} is not held.`);
  const hold = onlyRow(
    await tx
      .select()
      .from(holdsView)
      .where(eq(holdsView.reference, payment.transactionId ?? '')),
  );
  await lockAccounts(tx, [hold.accountId]);
  return { payment, hold };
}

/** The seller has delivered. The payment settles as it was approved, and is final at once. */
export async function capturePayment(
  tx: Tx,
  ports: PaymentPorts,
  id: string,
  { demo }: Pick<Circumstances, 'demo'> = {},
): Promise<Payment> {
  const { payment, hold } = await lockHeld(tx, ports, id);
  const seller = sellerOf(ports, payment.seller);
  const toSales = { to: await salesAccountOf(tx, seller), amount: payment.amountSatang };
  if (payment.source === 'card') await postHold(tx, hold.id, [toSales]);
  else {
    // The operator takes the points back, and pays their worth in baht.
    const redeemed = (asset: Asset): Promise<number> =>
      systemAccount(tx, asset, accountNames['points-redeemed']);
    const spent = { to: await redeemed('points'), amount: payment.pointsHundredths };
    await postHold(tx, hold.id, [spent], [{ ...toSales, from: await redeemed('baht') }]);
  }

  const settled = await updatePayment(tx, id, { status: 'completed', settledAt: tx.now() });
  await publish(tx, paymentSettled, factsOf(settled, seller, tx.now()));
  await setRefundableUntil(tx, ports, id, tx.now());
  if (!demo && settled.parties)
    await announceSettled(tx, settled, seller, settled.parties, undefined);
  return settled;
}

/** The seller could not deliver. Nothing left, so the member's limits no longer count it. */
export async function releasePayment(tx: Tx, ports: PaymentPorts, id: string): Promise<Payment> {
  const { payment, hold } = await lockHeld(tx, ports, id);
  await voidHold(tx, hold.id);
  const { memberId, amountSatang: satang, openedAt: at } = payment;
  await undoOutflow(tx, { memberId, kind: 'payment', satang, at });

  const status = 'cancelled';
  const ended = await updatePayment(tx, id, { status, transactionId: null });
  const facts = factsOf(ended, sellerOf(ports, ended.seller), tx.now());
  await publish(tx, paymentEnded, { ...facts, status });
  return ended;
}
