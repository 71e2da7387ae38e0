import { defineErrors } from '@krapao/protocol';

export const accountErrors = defineErrors('account', {
  name_invalid: [400, 'A name is missing, too long or in the wrong alphabet'],
  names_verified: [409, 'A verified member’s names cannot be edited'],
  mobile_invalid: [400, 'The mobile number is not valid'],
  mobile_taken: [409, 'The mobile number belongs to a member'],
  email_invalid: [400, 'The email address is invalid'],
  email_unchanged: [409, 'The email address is already the caller’s'],
  email_taken: [409, 'The email address belongs to another member'],
  deletion_not_confirmed: [400, 'Type DELETE to confirm'],
  consent_outdated: [409, 'There is a newer version to read'],
  consent_needed: [409, 'The terms and the privacy policy are withdrawn by deleting the account'],
  deletion_blocked: [409, 'Something must be settled before the account is deleted'],
});
