import { fileId, type Purpose } from '@krapao/media/contract';
import { CHOICE_ERRORS } from '@krapao/payments/contract';
import { cursor, defineCall, doneOrAsked, nothing, pageOf, pinCode } from '@krapao/protocol';
import * as z from 'zod/mini';
import {
  between,
  byId,
  byMarketing,
  details,
  figure,
  forMarketing,
  id,
  level,
  name,
  rule,
} from './fields';

export const REWARD_PICTURE: Purpose = {
  name: 'reward',
  uploadedBy: ['marketing'],
  privacy: 'public',
  longestSide: 800,
};

const terms = z.object({
  name,
  details,
  fileId: z.nullable(fileId),
  priceHundredths: figure(100),
  minLevel: level,
  perPerson: between(1, 1000),
  /** It gives one of these two. */
  couponId: z.nullable(id),
  creditHundredths: z.nullable(figure(1)),
});
export type RewardTerms = z.output<typeof terms>;

const rewardView = z.extend(terms, { id, left: z.int() });
export type RewardView = z.output<typeof rewardView>;

export const listRewards = defineCall({
  path: 'loyalty/rewards',
  summary: 'The catalogue of rewards',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(rewardView),
  errors: [],
  follows: ['money'],
});

/** The catalogue's `kind` among the sellers of `payments`. */
export const REWARD_SELLER = 'reward';

export const redeemReward = defineCall({
  path: 'loyalty/redeem',
  summary: 'Buys a reward with points, promotional ones first',
  access: 'member',
  movesValue: true,
  input: z.extend(byId, { priceHundredths: z.int(), pinCode }),
  /** Null for AI credit. */
  output: z.object({ code: z.nullable(z.string()) }),
  errors: [
    'reward_not_found',
    'reward_out_of_stock',
    'reward_level_too_low',
    'reward_limit',
    'reward_price_changed',
    ...CHOICE_ERRORS,
  ],
  makesStale: [],
});

const rewardRow = z.extend(rewardView, { redeemed: z.int() });
export type RewardRow = z.output<typeof rewardRow>;

export const listRewardStock = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/rewards',
  summary: 'Rewards with their stock, newest first',
  input: z.object({ cursor }),
  output: pageOf(rewardRow),
  follows: ['queues'],
});

const stock = between(1, 1_000_000);

export const createReward = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/createReward',
  summary: 'Adds a reward, and asks for its first stock',
  secondPerson: ['loyalty.stock-reward'],
  input: z
    .extend(terms, { stock })
    .check(
      rule<RewardTerms>(
        'couponId',
        'or credit is needed, and not both',
        (one) => (one.couponId === null) !== (one.creditHundredths === null),
      ),
    ),
  output: doneOrAsked,
  errors: ['coupon_ends_first', 'credit_not_offered', 'file_not_found'],
  makesStale: [listRewardStock],
});

export const requestStock = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/requestStock',
  summary: 'Asks to add to a reward’s stock',
  secondPerson: ['loyalty.stock-reward'],
  input: z.extend(byId, { stock }),
  output: doneOrAsked,
  errors: ['coupon_ends_first', 'approval_pending'],
  makesStale: [],
});

export const withdrawReward = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/withdrawReward',
  summary: 'Takes a reward out of the catalogue, with its stock',
  harmless: 'It only stops value from being given',
  input: byId,
  output: nothing,
  errors: [],
  makesStale: [listRewardStock],
});
