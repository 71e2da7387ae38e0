import { OUTFLOW_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import { defineCall, hundredths, instant, nothing, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { ACCOUNT_TYPES } from './beneficiary';
import { cardTransaction } from './history';
import { payoutAccount } from './payout-accounts';

const order = {
  accountId: z.uuid(),
  amountSatang: hundredths,
  /** Empties the card with no minimum or fee, and closes it. */
  closing: z._default(z.boolean(), false),
};

const ORDER_ERRORS = [
  'payout_unavailable',
  'card_not_ready',
  'card_frozen',
  'account_not_found',
  'account_not_approved',
  'amount_invalid',
  'balance_insufficient',
  'balance_insufficient_for_fee',
  'closing_amount_changed',
  'closing_too_soon',
  'account_not_ready',
  'bank_card_money',
] as const;

export const getWithdrawalTerms = defineCall({
  path: 'wallet/withdrawalTerms',
  summary: 'The smallest withdrawal, the fee, and the types of account that can be paid',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({
    minimumSatang: z.int(),
    feeSatang: z.int(),
    accountTypes: z.array(z.enum(ACCOUNT_TYPES)),
  }),
  errors: [],
  follows: ['money'],
});

export const quoteWithdrawal = defineCall({
  path: 'wallet/withdrawalQuote',
  summary: 'Checks a withdrawal, and gives its fee',
  access: 'member',
  readOnly: true,
  input: z.object(order),
  output: z.object({
    account: payoutAccount,
    amountSatang: z.int(),
    feeSatang: z.int(),
    closing: z.boolean(),
    /** Where it would first wait for staff's review: the latest time at which it is sent. */
    heldUntil: z.optional(instant),
  }),
  errors: ORDER_ERRORS,
});

export const withdraw = defineCall({
  path: 'wallet/withdraw',
  summary: 'Holds an amount and its fee, and sends the amount to an approved account',
  access: 'member',
  movesValue: true,
  input: z.object({
    ...order,
    pinCode,
    /** The fee, and the account's revision, that the member was shown. */
    feeSatang: z.optional(z.int()),
    revision: z.optional(z.int()),
  }),
  output: z.object({ transactionId: z.string() }),
  errors: [...ORDER_ERRORS, ...PIN_ERRORS, ...OUTFLOW_ERRORS, 'fee_changed', 'account_changed'],
  makesStale: [],
});

export const getWithdrawal = defineCall({
  path: 'wallet/withdrawal',
  summary: 'What has become of one of the caller’s withdrawals',
  access: 'member',
  readOnly: true,
  input: z.object({ transactionId: text(64) }),
  output: z.extend(cardTransaction, {
    closing: z.boolean(),
    /** With its fee, which is also what comes back if it is not paid. */
    totalSatang: z.int(),
    heldUntil: z.optional(instant),
  }),
  errors: ['transaction_not_found'],
});
