import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { voidHold } from '@krapao/ledger';
import { readSetting } from '@krapao/settings';
import { startOfBangkokDay } from '@krapao/thai';
import { and, desc, eq, sql } from 'drizzle-orm';
import { pointsFor } from '../../contract/sources';
import type { Purses } from '../payment/purses';
import type { Payment } from '../schema';
import { promoSettings } from '../settings';
import { changeLot, drawOn, totalOf, usableLots } from './lots';
import { promoLots, promoSpends } from './schema';

/** What a member may still pay stores today with promotional points and coupons, in hundredths of a point. */
export async function storeRoomToday(
  db: Queryable,
  memberId: string,
  satangPerPoint: number,
): Promise<number> {
  const { promo, subsidy } = onlyRow(
    await db.query<{ promo: number; subsidy: number }>(
      `select coalesce(sum(promo_hundredths), 0)::bigint as promo, coalesce(sum(subsidy_satang), 0)::bigint as subsidy
       from payments.payments where member_id = $1 and payee_member_id is not null and settled_at >= $2`,
      [memberId, startOfBangkokDay(db.now())],
    ),
  );
  const limit = await readSetting(db, promoSettings.storeDailyLimit);
  return Math.max(0, limit - promo - pointsFor(subsidy, satangPerPoint));
}

/** The promotional points that a payment could use: those in the purse, and those that it holds. */
export async function usablePromo(
  db: Queryable,
  { promo, payee }: Purses,
  payment: Partial<Pick<Payment, 'promoHundredths'>>,
): Promise<number> {
  // A payee who got baht for them would be a way to cash them.
  if (promo?.status !== 'open' || payee?.asset === 'baht') return 0;
  return totalOf(await usableLots(db, promo.id)) + (payment.promoHundredths ?? 0);
}

async function take(tx: Tx, accountId: number, paymentId: string, wanted: number): Promise<void> {
  for (const { id: lotId, hundredths } of drawOn(await usableLots(tx, accountId), wanted)) {
    await changeLot(tx, lotId, -hundredths);
    await tx
      .insert(promoSpends)
      .values({ paymentId, lotId, hundredths })
      .onConflictDoUpdate({
        target: [promoSpends.paymentId, promoSpends.lotId],
        set: { hundredths: sql`${promoSpends.hundredths} + ${hundredths}` },
      });
  }
}

/** Latest expiry first, which leaves the lots as a smaller payment would have. */
export async function restorePromo(tx: Tx, paymentId: string, wanted: number): Promise<void> {
  if (wanted === 0) return;
  const ofPayment = eq(promoSpends.paymentId, paymentId);
  const spent = await tx
    .select({ lotId: promoSpends.lotId, hundredths: promoSpends.hundredths })
    .from(promoSpends)
    .innerJoin(promoLots, eq(promoLots.id, promoSpends.lotId))
    .where(ofPayment)
    .orderBy(desc(promoLots.expiresAt), desc(promoLots.id));
  for (const { lotId, hundredths } of drawOn(spent, wanted)) {
    await changeLot(tx, lotId, hundredths);
    await tx
      .update(promoSpends)
      .set({ hundredths: sql`hundredths - ${hundredths}` })
      .where(and(ofPayment, eq(promoSpends.lotId, lotId)));
  }
}

/**
 * Brings what an unsettled payment has out of the lots to `hundredths`, and frees its hold. The
 * caller has locked the purses, and next posts that amount or holds it again.
 */
export async function setPromoAside(
  tx: Tx,
  payment: Payment,
  { promo }: Purses,
  hundredths: number,
): Promise<void> {
  if (payment.promoHoldId) await voidHold(tx, payment.promoHoldId);
  const more = hundredths - payment.promoHundredths;
  if (more <= 0) return restorePromo(tx, payment.id, -more);
  if (!promo) throw new Error('The promotional points have no account.');
  await take(tx, promo.id, payment.id, more);
}
