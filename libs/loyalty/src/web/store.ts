import { defineDraft } from '@krapao/api-client';
import type { CallOutput } from '@krapao/protocol';
import type { redeemReward } from '../contract/rewards';
import type { RewardView } from '../contract/rewards';

export const useRedeemDraft = defineDraft<RewardView, CallOutput<typeof redeemReward>>(
  'loyalty.redeem',
);
