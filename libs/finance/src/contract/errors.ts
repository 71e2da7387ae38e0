import { defineErrors } from '@krapao/protocol';

export const financeErrors = defineErrors('finance-console', {
  adjustment_overdraws: [409, 'The account has less available than the adjustment takes'],
  range_backwards: [400, 'The first day is after the last'],
  month_not_over: [409, 'The month has not ended'],
  month_closed: [409, 'The month is closed'],
  books_behind: [409, 'Some of the month’s entries or tax documents are still to be written up'],
  not_held: [409, 'Nothing is held after a restore'],
  last_number_too_low: [400, 'A series has no last number, or one below those that are stored'],
  ledger_account_closed: [409, 'The account is closed, or is not a member’s'],
});
