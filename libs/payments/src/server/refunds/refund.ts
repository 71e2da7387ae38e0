import { onlyRow, type Tx } from '@krapao/db';
import { publish } from '@krapao/jobs';
import {
  type Account,
  BY_OPERATOR,
  type ClearedDebits,
  commonReasons,
  type Move,
  post,
  voidHold,
} from '@krapao/ledger';
import { approveOutflow, notifyMember, type Outflow } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { joinTexts } from '@krapao/texts';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { paymentErrors } from '../../contract';
import { carryBack } from '../bank-card/carry-back';
import { type PaymentPorts, sellerOf } from '../context';
import { factsOf, paymentRefunded, refundedSoFar } from '../events';
import { notice } from '../notices';
import { footerOf } from '../payment/announce';
import { movesOf, type Parts, partsOf, refundsOwed, share } from '../payment/moves';
import { debitOf, lockPurses, type Purses } from '../payment/purses';
import { findCharge, lockPayment, updatePayment } from '../payment/rows';
import { restorePromo } from '../promo/spend';
import { holdTakings, promoTakings } from '../promo/takings';
import type { Payment } from '../schema';
import { t } from '../texts';
import { cardForRefunds, isChargedBack, oweBack, wayBack } from './give-back';
import { refunds } from './schema';

export type Refund = typeof refunds.$inferSelect;

export interface RefundOrder {
  paymentId: string;
  /** A repeat with the same key gives the first refund. */
  key: string;
  /** All that is left, unless said. */
  amountSatang?: number;
  /** The part of it that had earned bonuses. In proportion, unless said. */
  bonusSatang?: number;
  /** Why, in the words that the payer reads. */
  reason?: Localized;
  /**
   * Makes it the operator's deed, which no freeze or bar of the payee's stops. It runs with the
   * accounts locked, and must leave `amount` available on the payee's.
   */
  force?(payee: Account, amount: number): Promise<void>;
  /** Demo history sends no message. */
  demo?: boolean;
}

function partsBetween(payment: Payment, total: number, { payee }: Purses): Parts {
  const before = partsOf(payment, payment.refundedSatang, payee?.asset);
  const after = partsOf(payment, total, payee?.asset);
  return {
    moneySatang: after.moneySatang - before.moneySatang,
    pointsSatang: after.pointsSatang - before.pointsSatang,
    pointsHundredths: after.pointsHundredths - before.pointsHundredths,
    promoSatang: after.promoSatang - before.promoSatang,
    promoHundredths: after.promoHundredths - before.promoHundredths,
    fee: after.fee - before.fee,
  };
}

/** It never falls, and reaches the whole with the last refund. */
function bonusRefunded(payment: Payment, total: number, part: number | undefined): number {
  const { bonusSatang, amountSatang, refundedBonusSatang: before } = payment;
  const promoIn = (satang: number): number => partsOf(payment, satang).promoSatang;
  // What promotional points paid earned nothing, so its refund takes nothing back.
  const promoNow = promoIn(total) - promoIn(payment.refundedSatang);
  const asked =
    part === undefined ? share(bonusSatang, total, amountSatang) : before + part - promoNow;
  const couldStillEarn = amountSatang - total - (promoIn(amountSatang) - promoIn(total));
  return Math.min(bonusSatang, Math.max(asked, before, bonusSatang - couldStillEarn));
}

function takenFromPayee({ payee }: Purses, moves: readonly Move[]): number {
  const sign = ({ from, to }: Move): number =>
    Number(from === payee?.id) - Number(to === payee?.id);
  return moves.reduce((sum, move) => sum + sign(move) * move.amount, 0);
}

function requireFunded({ payee }: Purses, amount: number): void {
  if (payee && (payee.status !== 'open' || payee.available < amount))
    throw paymentErrors.refusal('refund_unfunded');
}

/** A refund is an outflow of its payee, where it has one. */
async function approveRefund(
  tx: Tx,
  { memberId, payeeMemberId }: Payment,
  debits: Outflow['debits'],
  satang: number,
): Promise<ClearedDebits> {
  if (!payeeMemberId) return [];
  const { clearance } = await approveOutflow(tx, {
    memberId: payeeMemberId,
    kind: 'refund',
    debits,
    satang,
    to: { type: 'member', id: memberId },
  });
  return clearance;
}

async function announce(tx: Tx, { memberId, description }: Payment, refund: Refund): Promise<void> {
  const lines = [description];
  if (refund.pointsHundredths > 0) {
    lines.push(t('refund.points', { points: formatHundredths(refund.pointsHundredths) }));
  }
  if (refund.moneyTo) {
    const money = formatBaht(refund.amountSatang - refund.pointsSatang);
    lines.push(t('refund.money', { money, wayBack: t(`waysBack.${refund.moneyTo}`) }));
  }
  if (refund.reason) lines.push(t('refund.reason', { reason: refund.reason }));
  const isPending = refund.moneyTo !== null && refund.moneyTo !== 'card';
  const refunded = notice(isPending ? 'refundPending' : 'refunded', {
    amount: formatBaht(refund.amountSatang),
    details: joinTexts(lines, '\n'),
    footer: footerOf(tx, refund.transactionId),
  });
  await notifyMember(tx, memberId, refunded);
}

/** Sends part of a payment back to the mix that paid it, from whoever received it. */
export async function refundPayment(
  tx: Tx,
  ports: PaymentPorts,
  order: RefundOrder,
): Promise<Refund> {
  const { paymentId, key } = order;
  const payment = await lockPayment(tx, ports, paymentId);
  const same = and(eq(refunds.paymentId, paymentId), eq(refunds.key, key));
  const [earlier] = await tx.select().from(refunds).where(same);
  if (earlier) return earlier;

  const { status, refundableUntil, parties } = payment;
  if (status !== 'completed' || payment.final || (refundableUntil && refundableUntil <= tx.now()))
    throw paymentErrors.refusal('refund_not_possible');
  const left = payment.amountSatang - payment.refundedSatang;
  const { amountSatang = left } = order;
  if (left === 0 || amountSatang > left)
    throw paymentErrors.refusal('refund_too_large', { left: formatBaht(left) });
  if (!Number.isSafeInteger(amountSatang) || amountSatang <= 0)
    throw new RangeError('A refund is a positive whole number of satang.');

  const total = payment.refundedSatang + amountSatang;
  const purses = await lockPurses(tx, ports, payment, payment.source);
  const parts = partsBetween(payment, total, purses);
  const charge = await findCharge(tx, payment.chargeReference);
  const card = await cardForRefunds(tx, payment, purses);
  const refundable = (await isChargedBack(tx, paymentId)) ? undefined : charge;
  const moneyTo = parts.moneySatang > 0 ? wayBack(refundable, card) : null;
  const isClosed =
    (payment.payeeMemberId && !purses.payee) || (parts.pointsSatang > 0 && !purses.points);
  if (isClosed) throw paymentErrors.refusal('refund_not_possible');

  const moneyAccount = moneyTo === 'card' ? purses.card?.id : await refundsOwed(tx);
  const seller = sellerOf(ports, payment.seller);
  const moves = (await movesOf(tx, seller, purses, parts, moneyAccount))
    .map(({ from, to, amount, reason }) => ({
      from: to,
      to: from,
      amount,
      reason: reason === commonReasons.fee ? commonReasons.fee : undefined,
    }))
    .reverse();
  const offHold = promoTakings(payment, payment.refundedSatang) - promoTakings(payment, total);
  const fromPayee = takenFromPayee(purses, moves);
  if (order.force && purses.payee) await order.force(purses.payee, fromPayee - offHold);
  else requireFunded(purses, fromPayee - offHold);
  const clearance = order.force
    ? BY_OPERATOR
    : await approveRefund(tx, payment, debitOf(purses.payee, fromPayee), amountSatang);
  const bankCardSatang = await carryBack(tx, payment, purses, {
    satang: parts.moneySatang,
    fromPayee,
    toAccountId: moneyTo === 'card' ? card?.id : undefined,
  });
  if (payment.takingsHoldId) await voidHold(tx, payment.takingsHoldId);
  await restorePromo(tx, paymentId, parts.promoHundredths);
  const details = { from: parties?.to, to: parties?.from };
  const journal = await post(tx, {
    reason: commonReasons.refund,
    undoes: payment.transactionId ?? undefined,
    source: `payment:${paymentId}`,
    details,
    moves,
    clearance,
    despiteFreeze: Boolean(order.force),
  });
  if (moneyTo && moneyTo !== 'card')
    await oweBack(tx, charge, moneyTo, {
      paymentId,
      amountSatang: parts.moneySatang,
      cause: 'refund',
    });

  const refunded = await updatePayment(tx, paymentId, {
    refundedSatang: total,
    takingsHoldId: await holdTakings(tx, payment, seller, purses, total),
    bankCardSatang,
    refundedBonusSatang: bonusRefunded(payment, total, order.bonusSatang),
  });
  const row = { ...parts, paymentId, key, amountSatang, moneyTo, transactionId: journal.reference };
  const refund = onlyRow(
    await tx
      .insert(refunds)
      .values({ ...row, reason: order.reason, at: tx.now() })
      .returning(),
  );
  await publish(tx, paymentRefunded, {
    ...factsOf(refunded, seller, tx.now()),
    refundKey: key,
    before: refundedSoFar(payment),
    after: refundedSoFar(refunded),
  });
  if (!order.demo) await announce(tx, payment, refund);
  return refund;
}
