import { defineErrors } from '@krapao/protocol';

export const financeErrors = defineErrors('finance-console', {
  adjustment_overdraws: [409, 'The account has less available than the adjustment takes'],
  ledger_account_closed: [409, 'The account is closed, or is not a member’s'],
});
