import { defineErrors } from '@krapao/protocol';

export const pointsErrors = defineErrors('points', {
  receiver_invalid: [400, 'A member id has 13 digits'],
  receiver_not_found: [404, 'Member id not found'],
  receiver_is_self: [400, 'Points cannot be sent to their owner'],
  cannot_continue: [409, 'Cannot continue: the receiver cannot take points now'],
  points_not_enough: [409, 'Points not enough'],
  own_daily_limit: [409, 'Over your daily point limit'],
  receiver_daily_limit: [409, 'The receiver is over the daily limit'],
  entry_not_found: [404, 'Entry not found'],
  price_changed: [409, 'The price has changed'],
  balance_changed: [409, 'The balance has changed'],
  bot_not_found: [404, 'Bot not found'],
  bot_expired: [409, 'This bot has expired'],
  bot_limit: [409, 'Too many running bots'],
});

export const pointsStaffErrors = defineErrors('points-console', {
  plan_gains: [409, 'Members could gain value by a loop of payments'],
  plan_fixed: [400, 'Only the rate of this plan can change'],
  plan_mismatch: [400, 'This trigger has no such receiver'],
});
