import { OUTFLOW_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import { defineErrors } from '@krapao/protocol';

export const paymentErrors = defineErrors('payments', {
  payment_not_found: [404, 'Payment not found'],
  payment_ended: [409, 'The payment is no longer waiting'],
  payment_completed: [409, 'The payment has already been made'],
  source_not_offered: [400, 'This source cannot pay for this'],
  source_unavailable: [409, 'This source is not ready'],
  card_insufficient: [409, 'Card balance insufficient'],
  points_insufficient: [409, 'Points not enough'],
  points_share_invalid: [400, 'The part paid in points must be less than the total'],
  rate_changed: [409, 'The value of a point has changed'],
  pin_required: [400, 'Paying by card or points needs the PIN'],
  payee_not_ready: [409, 'The receiver cannot take this payment'],
  provider_unavailable: [503, 'The payment provider did not answer'],
  bank_card_limit: [409, 'Over the monthly limit for top-ups by bank card'],
  bank_card_waiting: [409, 'Money from a bank card cannot pay for this yet'],
  coupon_not_found: [404, 'There is no such coupon'],
  coupon_needs_login: [409, 'Log in to use this code'],
  coupon_not_started: [409, 'The coupon cannot be used yet'],
  coupon_expired: [409, 'The coupon has expired'],
  coupon_used: [409, 'The coupon has already been used, or is reserved by an unpaid order'],
  coupon_used_up: [409, 'The coupon has run out'],
  coupon_not_here: [409, 'The coupon cannot be used here'],
  coupon_min_spend: [409, 'The purchase is below the coupon’s minimum'],
  coupon_saves_nothing: [409, 'The coupon takes nothing off this purchase'],
  coupon_daily_limit: [409, 'Over today’s limit for coupons and promotional points at stores'],
  chargeback_not_possible: [409, 'This payment was not made by bank card'],
  chargeback_too_large: [409, 'The chargeback is more than what the bank card paid'],
  refund_not_possible: [409, 'This payment cannot be refunded'],
  refund_too_large: [409, 'The refund is more than what is left of the payment'],
  refund_unfunded: [409, 'The receiver’s balance is frozen, or too low for the refund'],
  slip_not_found: [404, 'The bank knows no such slip'],
  slip_used: [409, 'This slip has already been used'],
  slip_wrong_payee: [409, 'This slip is for another payee'],
  slip_wrong_amount: [409, 'This slip is for another amount'],
  slip_other_payment: [409, 'This slip is for another payment'],
  slip_not_confirmed: [409, 'The bank has not confirmed this payment yet'],
  slip_not_expected: [409, 'This payment was not made by PromptPay or SCB Easy'],
  already_handled: [409, 'Someone has already dealt with this'],
});

/** What a seller's call may refuse with when it passes on a `SourceChoice`. */
export const CHOICE_ERRORS = [
  'source_not_offered',
  'source_unavailable',
  'card_insufficient',
  'points_insufficient',
  'points_share_invalid',
  'rate_changed',
  'pin_required',
  'bank_card_limit',
  'payee_not_ready',
  ...PIN_ERRORS,
  ...OUTFLOW_ERRORS,
] as const;

/** What a seller's call may refuse with when it puts the price on hold. */
export const HOLD_ERRORS = [...CHOICE_ERRORS, 'bank_card_waiting'] as const;

/** What a seller's call may refuse with when it refunds. */
export const REFUND_ERRORS = [
  'refund_not_possible',
  'refund_too_large',
  'refund_unfunded',
] as const;

export const SLIP_ERRORS = [
  'slip_not_found',
  'slip_used',
  'slip_wrong_payee',
  'slip_wrong_amount',
  'slip_other_payment',
  'slip_not_confirmed',
  'provider_unavailable',
] as const;
