import { defineErrors } from '@krapao/protocol';

export const loyaltyErrors = defineErrors('loyalty', {
  reward_not_found: [404, 'There is no such reward'],
  reward_out_of_stock: [409, 'The reward has run out'],
  reward_level_too_low: [409, 'The reward is for a higher level'],
  reward_limit: [409, 'The member has had this reward as often as one may'],
  reward_price_changed: [409, 'The price is not the one that was shown'],
  no_store: [409, 'The caller has no verified store'],
  offer_not_found: [404, 'The store or its offer was not found'],
  too_many_offers: [409, 'The store already runs as many of these as are allowed'],
  own_code: [409, 'Nobody burns their own code'],
});

export const loyaltyStaffErrors = defineErrors('loyalty-console', {
  not_a_draft: [409, 'The campaign has been launched, and can only be stopped'],
  draft_changed: [409, 'The campaign has been edited since this was asked'],
  campaign_over: [409, 'The campaign’s last day has passed'],
  coupon_ends_first: [409, 'The coupon has been stopped, or ends too early'],
  cap_below_reward: [409, 'The cap or the budget is less than one reward costs'],
  public_code_taken: [409, 'Another coupon has this code, or this coupon already has one'],
  credit_not_offered: [409, 'AI credit is not running'],
});
