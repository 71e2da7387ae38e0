import type { Queryable, Tx } from '@krapao/db';
import { onEvent, type Worker } from '@krapao/jobs';
import type { Keys } from '@krapao/keys';
import { lockAccounts, post, systemAccount } from '@krapao/ledger';
import { lockMember, membershipsOf, memberVerified, requireMember } from '@krapao/member/server';
import { grantPromo, promoAccountOf } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import { and, eq, inArray } from 'drizzle-orm';
import { partyOf, walletOf } from './accounts';
import { accountNames, reasons } from './ledger-terms';
import { rewards, waitingRewards } from './schema';

interface Reward {
  memberId: string;
  /** What it is for, as `survey:3`. */
  key: string;
  name: Localized;
  amountHundredths: number;
}

/** Asks nothing about the member, and pays BigPoint, so it is for made-up balances alone. */
export async function postReward(tx: Tx, reward: Reward): Promise<void> {
  const { memberId, key, name, amountHundredths: amount } = reward;
  const from = await systemAccount(tx, 'points', accountNames['rewards-paid']);
  const member = await requireMember(tx, memberId);
  await post(tx, {
    reason: reasons.reward,
    source: key,
    details: { from: { name }, to: partyOf(member) },
    moves: [{ from, to: await walletOf(tx, memberId), amount }],
  });
}

export async function postPromoReward(tx: Tx, reward: Reward, expiresAt?: Date): Promise<void> {
  const { memberId, key: source, name, amountHundredths: hundredths } = reward;
  const from = await systemAccount(tx, 'points', accountNames['rewards-paid']);
  await grantPromo(tx, {
    memberId,
    hundredths,
    from,
    reason: reasons.reward,
    source,
    name,
    expiresAt,
  });
}

type RewardOutcome = 'paid' | 'waiting' | 'none';

/** What `payReward` would do now, so that nobody is promised what they cannot get. */
export async function foreseeReward(
  db: Queryable,
  keys: Keys,
  { memberId, key }: Pick<Reward, 'memberId' | 'key'>,
): Promise<RewardOutcome> {
  const member = await requireMember(db, memberId);
  const had = and(eq(rewards.key, key), inArray(rewards.memberId, membershipsOf(db, keys, member)));
  if (member.status !== 'active' || (await db.$count(rewards, had)) > 0) return 'none';
  return member.tier === 'verified' ? 'paid' : 'waiting';
}

/**
 * Pays a person promotional points once for each key, even if they delete their account and join again. It waits
 * until they are verified, since a SIM card costs less than a reward. Call it before locking the
 * member's row.
 */
export async function payReward(tx: Tx, keys: Keys, reward: Reward): Promise<RewardOutcome> {
  const { memberId, key } = reward;
  await lockAccounts(tx, [await promoAccountOf(tx, memberId)]);
  await lockMember(tx, memberId);
  const outcome = await foreseeReward(tx, keys, reward);
  if (outcome === 'waiting') await tx.insert(waitingRewards).values(reward).onConflictDoNothing();
  if (outcome !== 'paid') return outcome;

  await tx.insert(rewards).values({ key, memberId });
  await postPromoReward(tx, reward);
  return 'paid';
}

export const payWaitingRewards = (keys: Keys): Worker =>
  onEvent(memberVerified, 'points.pay-waiting-rewards', async (tx, { memberId }) => {
    await lockAccounts(tx, [await promoAccountOf(tx, memberId)]);
    const waiting = await tx
      .delete(waitingRewards)
      .where(eq(waitingRewards.memberId, memberId))
      .returning();
    for (const reward of waiting) await payReward(tx, keys, reward);
  });
