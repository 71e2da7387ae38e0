import { defineErrors } from '@krapao/protocol';

export const memberErrors = defineErrors('member', {
  member_not_found: [404, 'No member is bound to this LINE account'],
  account_locked: [403, 'The account is locked'],
  account_terminated: [403, 'The account is closed'],
  verify_identity_first: [403, 'Verify identity first'],
  pin_wrong: [403, 'The PIN is wrong'],
  pin_locked: [423, 'Too many wrong PINs: wait before trying again'],
  pin_reset_required: [423, 'Too many wrong PINs: reset the PIN'],
  cooling_off_limit: [409, 'Over the limit that follows a PIN reset or a new LINE account'],
});

/** What any call that takes a PIN may refuse with. */
export const PIN_ERRORS = ['pin_wrong', 'pin_locked', 'pin_reset_required'] as const;

/** What any call that lets value out may refuse with. */
export const OUTFLOW_ERRORS = [
  'account_locked',
  'account_terminated',
  'cooling_off_limit',
] as const;
