import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { onEvent, type Worker } from '@krapao/jobs';
import { notifyMember } from '@krapao/member/server';
import { type PaymentFacts, paymentRefunded, paymentSettled } from '@krapao/payments/server';
import { dateText } from '@krapao/texts';
import { startOfBangkokDay } from '@krapao/thai';
import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import type { Context } from '../context';
import { codes, coupons, uses } from '../coupons/schema';
import { giveCode } from '../coupons/tickets';
import { notice } from '../notices';
import { takeTurn } from '../take-turn';
import { isRunning, type OwnOffer, prizesOf, readOwnOffers, runningAt } from './rows';
import { storeStamps, type StoreCard } from './schema';

interface StampedSale {
  id: string;
  storeId: string;
  memberId: string;
  satang: number;
}

async function lockCard(tx: Tx, couponId: number): Promise<OwnOffer> {
  await tx.select().from(coupons).where(eq(coupons.id, couponId)).for('no key update');
  return onlyRow(await readOwnOffers(tx, eq(coupons.id, couponId)));
}

/** The stamps that no prize has used. It is negative where a used prize's sale was refunded. */
export async function looseStamps(
  db: Queryable,
  { couponId, stamps }: StoreCard,
  memberId: string,
): Promise<number> {
  const all = await db.$count(
    storeStamps,
    and(eq(storeStamps.couponId, couponId), eq(storeStamps.memberId, memberId)),
  );
  return all - stamps * (await db.$count(codes, prizesOf(couponId, memberId)));
}

export async function stampAtStore(
  tx: Tx,
  { id, storeId, memberId, satang }: StampedSale,
): Promise<void> {
  const card = (await runningAt(tx, [storeId])).find((offer) => offer.card)?.card;
  if (!card || satang < Math.max(1, card.minSatang)) return;
  const offer = await lockCard(tx, card.couponId);
  if (!isRunning(offer, tx.now())) return;

  await tx.insert(storeStamps).values({ saleId: id, couponId: card.couponId, memberId, satang });
  if ((await looseStamps(tx, card, memberId)) < card.stamps) return;
  const { lastDay } = await giveCode(tx, card.couponId, memberId);
  const day = dateText(startOfBangkokDay(lastDay ?? tx.now()));
  await notifyMember(tx, memberId, notice('gotCoupon', { name: offer.coupon.name, day }));
}

/** A sale now stands at `satang`. Below the card's least it loses its stamp, and a prize that is unused goes too. */
export async function restamp(tx: Tx, saleId: string, satang: number): Promise<void> {
  const ofSale = eq(storeStamps.saleId, saleId);
  const [stamp] = await tx.select().from(storeStamps).where(ofSale);
  const card = stamp && (await lockCard(tx, stamp.couponId)).card;
  if (!card) return;
  if (satang >= Math.max(1, card.minSatang)) {
    await tx.update(storeStamps).set({ satang }).where(ofSale);
    return;
  }

  await tx.delete(storeStamps).where(ofSale);
  if ((await looseStamps(tx, card, stamp.memberId)) >= 0) return;
  const [unused] = await tx
    .select({ id: codes.id })
    .from(codes)
    .leftJoin(uses, and(eq(uses.codeId, codes.id), sql`not freed`))
    .where(and(prizesOf(card.couponId, stamp.memberId), isNull(uses.id)))
    .orderBy(desc(codes.id))
    .limit(1);
  if (unused) await tx.delete(codes).where(eq(codes.id, unused.id));
}

/** Each reads the payment as it is now, so its events may come in any order. */
export function storeStampListeners({ payments }: Context): Worker[] {
  const only = ({ category }: PaymentFacts): boolean => category === 'store_payment';
  const inTurn =
    (work: (tx: Tx, sale: StampedSale) => Promise<void>) =>
    async (
      tx: Tx,
      { paymentId: id, memberId, sellerRef: storeId }: PaymentFacts,
    ): Promise<void> => {
      await takeTurn(tx, memberId);
      const { amountSatang, refundedSatang } = await payments.read(tx, id);
      await work(tx, { id, storeId, memberId, satang: amountSatang - refundedSatang });
    };
  return [
    onEvent(paymentSettled, 'loyalty.stamp-at-store', inTurn(stampAtStore), { only }),
    onEvent(
      paymentRefunded,
      'loyalty.restamp-at-store',
      inTurn((tx, { id, satang }) => restamp(tx, id, satang)),
      { only },
    ),
  ];
}
