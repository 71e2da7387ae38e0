import { defineErrors } from '@krapao/protocol';

export const memberErrors = defineErrors('member', {
  member_not_found: [404, 'No member is bound to this LINE account'],
  account_locked: [403, 'The account is locked'],
  account_terminated: [403, 'The account is closed'],
  verify_identity_first: [403, 'Verify identity first'],
  pin_wrong: [403, 'The PIN is wrong'],
  pin_locked: [423, 'Too many wrong PINs: wait before trying again'],
  pin_reset_required: [423, 'Too many wrong PINs: reset the PIN'],
  password_weak: [400, 'A password needs 8 characters with A-Z, a-z and 0-9'],
  password_common: [400, 'The password is too common'],
  password_wrong: [403, 'The password is wrong'],
  password_locked: [423, 'Too many wrong passwords: wait before trying again'],
  password_reset_required: [423, 'The password cannot be used: contact support'],
  otp_invalid: [400, 'Code is invalid.'],
  otp_expired: [400, 'Token is expire.'],
  otp_locked: [423, 'Too many wrong codes: wait before trying again'],
  otp_too_soon: [429, 'A code was sent within the last minute'],
  otp_send_limit: [429, 'Too many codes were sent: at most 5 an hour and 10 a day'],
  otp_send_failed: [503, 'OTP send failed'],
  otp_too_many_numbers: [429, 'Codes were asked for too many numbers today'],
  otp_country_unsupported: [400, 'Codes are not sent to this country, or to this kind of number'],
  otp_budget_spent: [503, 'No more codes can be sent today'],
  mobile_missing: [409, 'The account has no mobile number'],
  recovery_pending: [409, 'The same change is already waiting'],
  recovery_closed: [409, 'The change is no longer waiting'],
  outflow_barred: [403, 'An officer has stopped value from leaving this account'],
  outflow_refused: [403, 'A limit or rule of another domain stops this outflow'],
  debt_outstanding: [409, 'A debt must be paid before value can leave'],
  cooling_off: [409, 'Not allowed during the cooling-off after a PIN reset or a new LINE account'],
  cooling_off_limit: [409, 'Over the limit that follows a PIN reset or a new LINE account'],
});

/** What any call that takes a PIN may refuse with. */
export const PIN_ERRORS = ['pin_wrong', 'pin_locked', 'pin_reset_required'] as const;

/** What any call that lets value out may refuse with. */
export const OUTFLOW_ERRORS = [
  'account_locked',
  'account_terminated',
  'cooling_off_limit',
  'outflow_barred',
  'outflow_refused',
  'debt_outstanding',
] as const;

export const NEW_PASSWORD_ERRORS = ['password_weak', 'password_common'] as const;

export const PASSWORD_ERRORS = [
  ...NEW_PASSWORD_ERRORS,
  'password_wrong',
  'password_locked',
  'password_reset_required',
] as const;
export const OTP_SEND_ERRORS = [
  'otp_locked',
  'otp_too_soon',
  'otp_send_limit',
  'otp_send_failed',
  'otp_too_many_numbers',
  'otp_country_unsupported',
  'otp_budget_spent',
  'mobile_missing',
] as const;
export const OTP_VERIFY_ERRORS = ['otp_invalid', 'otp_expired', 'otp_locked'] as const;
