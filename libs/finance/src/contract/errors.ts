import { defineErrors } from '@krapao/protocol';

export const financeErrors = defineErrors('finance-console', {
  adjustment_overdraws: [409, 'The account has less available than the adjustment takes'],
  not_held: [409, 'Nothing is held after a restore'],
  last_number_too_low: [400, 'A series has no last number, or one below those that are stored'],
  ledger_account_closed: [409, 'The account is closed, or is not a member’s'],
});
