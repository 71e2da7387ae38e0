import { CHOICE_ERRORS, paymentStep, sourceChoice } from '@krapao/payments/contract';
import { defineCall, defineErrors, hundredths, nothing, pinCode } from '@krapao/protocol';
import * as z from 'zod/mini';

/** The kind under which `payments` knows top-ups. */
export const TOP_UP_SELLER = 'top_up';

export const topUpErrors = defineErrors('wallet', {
  top_up_out_of_range: [400, 'Top-up failure: the amount is outside the limits'],
  balance_limit: [409, 'Top-up failure: the card cannot hold this amount'],
});

const ORDER_ERRORS = [
  'verify_identity_first',
  'card_unsupported_for_foreigners',
  'card_not_ready',
  ...topUpErrors.codes,
] as const;

export const getTopUpTerms = defineCall({
  path: 'wallet/topUpTerms',
  summary: 'The limits of a top-up, and its fee',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ minimumSatang: z.int(), maximumSatang: z.int(), feeSatang: z.int() }),
  errors: [],
  follows: ['money'],
});

export const quoteTopUp = defineCall({
  path: 'wallet/topUpQuote',
  summary: 'Checks a top-up, and gives the fee that comes on top of it',
  access: 'member',
  readOnly: true,
  input: z.object({ amountSatang: hundredths }),
  output: z.object({ amountSatang: z.int(), feeSatang: z.int() }),
  errors: ORDER_ERRORS,
});

export const topUp = defineCall({
  path: 'wallet/topUp',
  summary: 'Opens the payment for a top-up. Points need the PIN, and settle at once',
  access: 'member',
  movesValue: true,
  input: z.object({
    amountSatang: hundredths,
    choice: sourceChoice,
    pinCode: z.optional(pinCode),
    /** The fee that the member was shown. */
    feeSatang: z.optional(z.int()),
  }),
  output: paymentStep,
  errors: [...ORDER_ERRORS, 'fee_changed', ...CHOICE_ERRORS],
  makesStale: [],
});
