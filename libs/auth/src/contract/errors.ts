import { defineErrors } from '@krapao/protocol';

export const authErrors = defineErrors('auth', {
  mobile_invalid: [400, 'The mobile number is not valid'],
  thai_mobile_required: [400, 'A Thai citizen registers with a Thai mobile number'],
  mobile_proof_expired: [403, 'Confirm the mobile number with an OTP first'],
  line_already_bound: [409, 'This LINE account is already bound to another mobile or email'],
  email_already_bound: [409, 'This email is already bound to another LINE account'],
  already_member: [409, 'This mobile number is already a member'],
  old_member: [409, 'This mobile number belongs to an old member, who claims it instead'],
  not_a_member: [404, 'No membership has this mobile number'],
  citizen_id_mismatch: [409, 'The citizen id does not match the phone'],
  passport_mismatch: [409, 'The passport does not match the phone'],
  birth_date_mismatch: [409, 'The birthdate does not match the membership'],
  birth_date_in_future: [400, 'The birthdate is in the future'],
  too_young: [400, 'The person is too young to join'],
  promotion_code_not_found: [404, 'Promotion code not found'],
  recommender_limit_reached: [409, 'The recommender has reached the limit of friends'],
  step_out_of_order: [403, 'An earlier step is missing or has expired'],
  answer_not_correct: [301, 'answer not correct'],
  answer_locked: [301, 'record is within 30 minutes'],
  pin_too_weak: [400, 'A PIN must not repeat or run in sequence'],
  password_already_set: [409, 'A password is already set'],
  password_unchanged: [400, 'The new password is the same as the current one'],
});

/** What a call refuses with when staff have locked or closed the account. */
export const STATUS_ERRORS = ['account_locked', 'account_terminated'] as const;
