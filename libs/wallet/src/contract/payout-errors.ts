import { defineErrors } from '@krapao/protocol';

export const payoutErrors = defineErrors('wallet', {
  account_number_invalid: [400, 'The account number or its bank is invalid'],
  account_name_invalid: [400, 'A name must be in Thai or English letters'],
  account_exists: [409, 'The member already has this account'],
  too_many_accounts: [409, 'The member has as many accounts as they may'],
  account_not_found: [404, 'Account not found'],
  account_not_approved: [409, 'The account is not approved'],
  account_changed: [409, 'The account has changed since it was shown'],
  closing_amount_changed: [409, 'A closing withdrawal takes the whole available balance'],
  closing_too_soon: [409, 'A top-up or a withdrawal is still under way'],
  account_not_ready: [409, 'The account was approved too recently to be paid to'],
  payout_unavailable: [503, 'Payout system failure'],
});
