import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { lockAccounts, post, systemAccount } from '@krapao/ledger';
import { lockMember, membershipsOf } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { and, eq, inArray } from 'drizzle-orm';
import { partyOf, walletOf } from './accounts';
import { rewards } from './schema';

interface Reward {
  memberId: string;
  /** What it is for, as `survey:3`. */
  key: string;
  name: Localized;
  amountHundredths: number;
}

/**
 * Pays a person once for each key, even if they delete their account and join again, and says
 * whether it paid. Call it before locking the member's row.
 */
export async function payReward(tx: Tx, keys: Keys, reward: Reward): Promise<boolean> {
  const { memberId, key, name, amountHundredths: amount } = reward;
  const [wallet] = await lockAccounts(tx, [await walletOf(tx, memberId)]);
  const member = await lockMember(tx, memberId);
  const had = and(eq(rewards.key, key), inArray(rewards.memberId, membershipsOf(tx, keys, member)));
  if (member.status !== 'active' || (await tx.$count(rewards, had)) > 0) return false;

  await tx.insert(rewards).values({ key, memberId });
  await post(tx, {
    ...{ reason: 'reward', source: key, details: { from: { name }, to: partyOf(member) } },
    moves: [{ from: await systemAccount(tx, 'points', 'rewards-paid'), to: wallet.id, amount }],
  });
  return true;
}
