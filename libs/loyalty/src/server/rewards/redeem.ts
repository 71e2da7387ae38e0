import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { onEvent, type Worker } from '@krapao/jobs';
import { share } from '@krapao/payments/server';
import { membershipsOf, requireMember } from '@krapao/member/server';
import { paymentSettled, type Seller } from '@krapao/payments/server';
import { bangkokDay } from '@krapao/thai';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { loyaltyErrors } from '../../contract/errors';
import { REWARD_SELLER, type RewardRow } from '../../contract/rewards';
import { type Context, readPointsTerms } from '../context';
import { giveCode } from '../coupons/tickets';
import { accountNames, reasons } from '../ledger-terms';
import { readStanding } from '../levels/levels';
import { t } from '../texts';
import { redemptions, rewards, type Reward } from './schema';

/** Its `sellerRef` is the reward. */
export const rewardSeller: Seller = {
  kind: REWARD_SELLER,
  name: t('rewards.seller'),
  category: 'service',
  reason: reasons.reward_redeemed,
  salesAccount: accountNames['sales-rewards'],
  sources: ['points'],
  takesPromo: true,
  receiptRoute: () => '/my_coupons',
};

export const viewOfReward = (reward: Reward): RewardRow => ({
  ...reward,
  left: reward.stock - reward.redeemed,
});

/** In the catalogue: listed, and its coupon, if it has one, can still be given. */
export const isOnOffer = (db: Queryable): SQL | undefined =>
  and(
    eq(rewards.listed, true),
    sql`not exists (select from loyalty.coupons given where given.id = ${rewards.couponId}
      and (given.stopped or given.last_day < ${bangkokDay(db.now())}::date))`,
  );

/** Gives the code, where the reward is a coupon. */
export async function redeem(
  tx: Tx,
  context: Context,
  { id, memberId, priceHundredths }: { id: number; memberId: string; priceHundredths: number },
): Promise<string | null> {
  const [reward] = await tx
    .select()
    .from(rewards)
    .where(and(eq(rewards.id, id), isOnOffer(tx)))
    .for('no key update');
  if (!reward || (reward.creditHundredths && !context.giveCredit))
    throw loyaltyErrors.refusal('reward_not_found');
  if (reward.priceHundredths !== priceHundredths)
    throw loyaltyErrors.refusal('reward_price_changed');
  if (reward.redeemed >= reward.stock) throw loyaltyErrors.refusal('reward_out_of_stock');
  if (reward.minLevel > 0 && (await readStanding(tx, context, memberId)).level < reward.minLevel)
    throw loyaltyErrors.refusal('reward_level_too_low');
  const person = membershipsOf(tx, context.keys, await requireMember(tx, memberId));
  if (
    (await tx.$count(
      redemptions,
      and(eq(redemptions.rewardId, id), inArray(redemptions.memberId, person)),
    )) >= reward.perPerson
  )
    throw loyaltyErrors.refusal('reward_limit', { max: reward.perPerson });

  const amountSatang = share(
    priceHundredths,
    (await readPointsTerms(tx, context)).satangPerPoint,
    100,
  );
  const order = {
    memberId,
    amountSatang,
    sellerRef: String(id),
    description: reward.name,
    refundDays: 0,
  };
  const payment = await context.payments.open(tx, rewardSeller, order, { source: 'points' });
  await tx
    .update(rewards)
    .set({ redeemed: reward.redeemed + 1 })
    .where(eq(rewards.id, id));
  await tx
    .insert(redemptions)
    .values({ paymentId: payment.id, rewardId: id, memberId, at: tx.now() });
  return reward.couponId ? (await giveCode(tx, reward.couponId, memberId)).code : null;
}

/** After the payment, which has locked the member, and so can lock no further account. */
export const deliverCredit = (context: Context): Worker =>
  onEvent(
    paymentSettled,
    'loyalty.give-credit',
    async (tx, { sellerRef, memberId, paymentId }) => {
      const { creditHundredths } = onlyRow(
        await tx
          .select()
          .from(rewards)
          .where(eq(rewards.id, Number(sellerRef))),
      );
      if (creditHundredths)
        await context.giveCredit?.(tx, memberId, creditHundredths, `payment:${paymentId}`);
    },
    { only: ({ seller }) => seller === REWARD_SELLER },
  );
