import type { Queryable, Tx } from '@krapao/db';
import type { Localized } from '@krapao/protocol';

type RewardOutcome = 'paid' | 'waiting' | 'none';

/** Pays a person once for a key, once they are verified. */
export type PayReward = (
  tx: Tx,
  reward: { memberId: string; key: string; name: Localized; amountHundredths: number },
) => Promise<RewardOutcome>;

export interface HomePorts {
  payReward?: PayReward;
  /** What `payReward` would do now. */
  foreseeReward?(db: Queryable, reward: { memberId: string; key: string }): Promise<RewardOutcome>;
  /** Whether the member app has a screen at this path. */
  isAppPath?(path: string): boolean;
}
