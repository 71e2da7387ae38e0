import type { Tx } from '@krapao/db';
import { clearDebits, type ClearedDebits } from '@krapao/ledger';
import { memberErrors } from '@krapao/member/contract';
import { approveOutflow } from '@krapao/member/server';
import { formatBaht } from '@krapao/thai';
import {
  isOutside,
  paymentErrors,
  pointsFor,
  type Source,
  type SourceChoice,
} from '../../contract';
import { bankCardRoom, isTopUp } from '../bank-card/monthly-limit';
import { type Context, sellerOf } from '../context';
import { storeRoomToday, usablePromo } from '../promo/spend';
import type { Payment } from '../schema';
import { share } from './moves';
import { debitOf, type LockedPurse, lockPurses, type Purses, type Sale } from './purses';

export interface Split {
  source: Source;
  pointsSatang: number;
  pointsHundredths: number;
  /** The part of those points that is promotional. */
  promoHundredths: number;
}

/** A payment, or one about to be opened. What it says of points is what it has on hold. */
type Authorising = Sale &
  Partial<
    Pick<Payment, 'id' | 'pointsHundredths' | 'pointsSatang' | 'promoHundredths' | 'subsidySatang'>
  >;

export interface Circumstances {
  /** No member is present, as with a renewal. It does not count against the cooling-off cap. */
  unattended?: boolean;
  /** Demo history: no provider is asked, and no message is sent. */
  demo?: boolean;
}

async function splitOf(
  tx: Tx,
  context: Context,
  sale: Sale,
  choice: SourceChoice,
): Promise<Omit<Split, 'promoHundredths'>> {
  const { source } = choice;
  const seller = sellerOf(context, sale.seller);
  const offered = seller.sources.includes(source) && (isOutside(source) || context[source]);
  if (!offered) throw paymentErrors.refusal('source_not_offered');

  const pointsSatang = source === 'points' ? sale.amountSatang : (choice.pointsSatang ?? 0);
  if (pointsSatang === 0) return { source, pointsSatang, pointsHundredths: 0 };
  if (!context.points || (source !== 'points' && !seller.mixesPoints))
    throw paymentErrors.refusal('source_not_offered');
  if (source !== 'points' && pointsSatang >= sale.amountSatang)
    throw paymentErrors.refusal('points_share_invalid');

  const { satangPerPoint } = await context.points(tx, sale.memberId);
  if ((choice.satangPerPoint ?? satangPerPoint) !== satangPerPoint)
    throw paymentErrors.refusal('rate_changed');
  return { source, pointsSatang, pointsHundredths: pointsFor(pointsSatang, satangPerPoint) };
}

function requireFunds(
  purse: LockedPurse | undefined,
  source: 'card' | 'points',
  amount: number,
): void {
  if (!purse || purse.unavailable || purse.status !== 'open')
    throw paymentErrors.refusal('source_unavailable');
  if (purse.available < amount) throw paymentErrors.refusal(`${source}_insufficient`);
}

async function requireBankCardRoom(tx: Tx, sale: Sale & { id?: string }): Promise<void> {
  const { limit, room } = await bankCardRoom(tx, sale.memberId, sale.id);
  if (sale.amountSatang - sale.feeSatang > room)
    throw paymentErrors.refusal('bank_card_limit', {
      limit: formatBaht(limit),
      room: formatBaht(room),
    });
}

/** How many promotional points may pay. They share a daily limit at stores with coupons. */
async function promoRoom(
  tx: Tx,
  context: Context,
  sale: Authorising,
  purses: Purses,
  pointsHundredths: number,
): Promise<number> {
  const { memberId, payeeMemberId, subsidySatang = 0 } = sale;
  const usable = pointsHundredths > 0 ? await usablePromo(tx, purses, sale) : 0;
  if (!payeeMemberId || usable + subsidySatang === 0) return usable;
  const rate = (await context.points?.(tx, memberId))?.satangPerPoint ?? 100;
  const room = await storeRoomToday(tx, memberId, rate);
  const afterCoupon = room - pointsFor(subsidySatang, rate);
  if (afterCoupon < 0)
    throw paymentErrors.refusal('coupon_daily_limit', { left: formatBaht(share(room, rate, 100)) });
  return Math.min(usable, afterCoupon);
}

/** Points are approved when they are chosen, and leave only once the rest has been paid. */
export function pointsApprovedEarlier(
  { points, promo }: Purses,
  { pointsHundredths, promoHundredths }: Pick<Split, 'pointsHundredths' | 'promoHundredths'>,
): ClearedDebits {
  return clearDebits([
    ...debitOf(points, pointsHundredths - promoHundredths),
    ...debitOf(promo, promoHundredths),
  ]);
}

/** Locks the accounts and checks a choice. When it refuses, it has written nothing. */
export async function authorise(
  tx: Tx,
  context: Context,
  sale: Authorising,
  choice: SourceChoice,
  { unattended, demo }: Circumstances = {},
): Promise<{ split: Split; purses: Purses; clearance: ClearedDebits }> {
  const { source, pointsSatang, pointsHundredths } = await splitOf(tx, context, sale, choice);
  if (isOutside(source) && !demo && !context.gateways[source])
    throw paymentErrors.refusal('source_unavailable');

  const purses = await lockPurses(tx, context, sale, source);
  const cardSatang = source === 'card' ? sale.amountSatang - pointsSatang : 0;
  if (cardSatang > 0) requireFunds(purses.card, 'card', cardSatang);
  const promoHundredths = Math.min(
    pointsHundredths,
    await promoRoom(tx, context, sale, purses, pointsHundredths),
  );
  const split = { source, pointsSatang, pointsHundredths, promoHundredths };
  // What an earlier choice put on hold is already set aside, and already counted.
  const heldPromo = sale.promoHundredths ?? 0;
  const heldOwn = (sale.pointsHundredths ?? 0) - heldPromo;
  const moreOwn = Math.max(0, pointsHundredths - promoHundredths - heldOwn);
  if (pointsHundredths > 0) requireFunds(purses.points, 'points', moreOwn);
  if (sale.payeeMemberId && (!purses.payee || purses.payee.unavailable))
    throw paymentErrors.refusal('payee_not_ready');

  if (source === 'bank_card' && isTopUp(sale) && !demo) await requireBankCardRoom(tx, sale);
  const { member, clearance } = await approveOutflow(tx, {
    memberId: sale.memberId,
    kind: isTopUp(sale) ? 'conversion' : 'payment',
    debits: [
      ...debitOf(purses.card, cardSatang),
      ...debitOf(purses.points, moreOwn),
      ...debitOf(purses.promo, promoHundredths - heldPromo),
    ],
    satang: cardSatang + Math.max(0, pointsSatang - (sale.pointsSatang ?? 0)),
    to: sale.payeeMemberId ? { type: 'member', id: sale.payeeMemberId } : { type: 'operator' },
    promoSatang: share(pointsSatang, Math.max(0, promoHundredths - heldPromo), pointsHundredths),
    couponSatang: sale.subsidySatang,
    agreed: unattended || isTopUp(sale),
  });
  // One chargeback must not be paid off with the next.
  if (source === 'bank_card' && member.outflowBlocks.includes('debt'))
    throw memberErrors.refusal('debt_outstanding');
  const held = { pointsHundredths: heldOwn + heldPromo, promoHundredths: heldPromo };
  return { split, purses, clearance: [...clearance, ...pointsApprovedEarlier(purses, held)] };
}
