import type { Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { and, eq, ne } from 'drizzle-orm';
import { awards, type Campaign, codes, coupons, stamps, uses } from '../schema';
import { cancel, type Claim, deliver, prizeFor, promise } from './award';

export const countStamps = (db: Queryable, campaignId: number, memberId: string): Promise<number> =>
  db.$count(stamps, and(eq(stamps.campaignId, campaignId), eq(stamps.memberId, memberId)));

const cardOf = (full: number): string => `card:${full}`;

/**
 * Each full card is rewarded once, so stamps that a refund took from a rewarded card must be earned
 * again before the next begins. A coupon is given at once. Points wait for the last payment.
 */
export async function stamp(
  tx: Tx,
  keys: Keys,
  campaign: Campaign,
  claim: Claim & Required<Pick<Claim, 'sale'>>,
): Promise<void> {
  const { member, sale } = claim;
  await tx
    .insert(stamps)
    .values({ paymentId: sale.paymentId, campaignId: campaign.id, memberId: member.id });
  const full = (await countStamps(tx, campaign.id, member.id)) / (campaign.everyNth ?? 1);
  if (!Number.isInteger(full)) return;
  const card = { ...claim, occasion: cardOf(full), sale: undefined };
  const prize = await prizeFor(tx, keys, campaign, card);
  if (!prize) return;
  const award = await promise(tx, campaign.id, campaign.couponId ? card : { ...card, sale }, prize);
  if (campaign.couponId) await deliver(tx, award, campaign);
}

/** Takes a refunded payment's stamp off, and with it the prize of a card that is no longer full, unless that is spent. */
export async function unstamp(
  tx: Tx,
  campaign: Campaign,
  memberId: string,
  paymentId: string,
): Promise<void> {
  await tx
    .delete(stamps)
    .where(and(eq(stamps.paymentId, paymentId), eq(stamps.campaignId, campaign.id)));
  const full = Math.floor(
    (await countStamps(tx, campaign.id, memberId)) / (campaign.everyNth ?? 1),
  );
  const [award] = await tx
    .select()
    .from(awards)
    .where(
      and(
        eq(awards.campaignId, campaign.id),
        eq(awards.memberId, memberId),
        eq(awards.occasion, cardOf(full + 1)),
        ne(awards.status, 'cancelled'),
      ),
    );
  if (award?.status === 'pending') return cancel(tx, award);
  if (!award?.codeId || !campaign.couponId) return;

  await tx.select().from(coupons).where(eq(coupons.id, campaign.couponId)).for('no key update');
  const ofCode = eq(uses.codeId, award.codeId);
  if ((await tx.$count(uses, and(ofCode, eq(uses.freed, false)))) > 0) return;
  await cancel(tx, award);
  await tx
    .update(codes)
    .set({ lastDay: bangkokDay(addMs(tx.now(), -DAY_MS)) })
    .where(eq(codes.id, award.codeId));
}
