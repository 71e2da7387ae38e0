import { defineErrors } from '@krapao/protocol';

export const staffErrors = defineErrors('staff', {
  // Not 401, which means a dead session. One code for every cause, so that it confirms no guess.
  login_failed: [403, 'The username, password or code is wrong, or the account is locked'],
  password_wrong: [403, 'The current password is wrong, or the account is locked'],
  invitation_invalid: [
    404,
    'The invitation is used, expired or not yet approved, or its code is wrong',
  ],
  code_wrong: [400, 'The authenticator code is wrong'],
  username_taken: [409, 'The username is taken'],
  last_admin: [409, 'At least one admin must remain'],
  own_account: [409, 'Ask another admin to do this to your own account'],
  setting_date_past: [400, 'That time has passed'],
  change_not_scheduled: [409, 'The change has taken effect or been cancelled'],
  job_not_failed: [409, 'The job has already been retried'],
  approval_pending: [409, 'The same request is already waiting for approval'],
  approval_closed: [409, 'The request has been decided or has expired'],
  setting_conflict: [409, 'The change would contradict another setting'],
  password_common: [400, 'The password is too common'],
  own_request: [403, 'A different person must approve this request'],
});
