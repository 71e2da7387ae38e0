import { OUTFLOW_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import { defineCall, hundredths, localized, nothing, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const NOTE_MAX_LENGTH = 100;

/** `toCardNo` also takes the mobile number of a member who has chosen to be paid by it. */
const order = { toCardNo: text(64), amountSatang: hundredths };
const receiver = z.object({ cardNo: z.string(), name: localized(401) });

export const ORDER_ERRORS = [
  'verify_identity_first',
  'card_unsupported_for_foreigners',
  'card_not_ready',
  'card_frozen',
  'card_number_invalid',
  'card_not_found',
  'mobile_not_found',
  'own_card',
  'receiver_not_ready',
  'amount_invalid',
  'balance_insufficient',
  'balance_insufficient_for_fee',
  'bank_card_money',
] as const;

export const quoteTransfer = defineCall({
  path: 'wallet/transferQuote',
  summary: 'Checks a transfer, and gives the receiver’s masked name and the fee',
  access: 'member',
  readOnly: true,

  input: z.object(order),
  output: z.object({ receiver, amountSatang: z.int(), feeSatang: z.int() }),
  errors: ORDER_ERRORS,
});

export const transfer = defineCall({
  path: 'wallet/transfer',
  summary: 'Sends money from the caller’s card to another',
  access: 'member',
  movesValue: true,
  input: z.object({
    ...order,
    pinCode,
    note: z.optional(text(NOTE_MAX_LENGTH)),
    /** The fee that the member was shown. If it has changed since, nothing moves. */
    feeSatang: z.optional(z.int()),
  }),
  output: z.object({ transactionId: z.string() }),
  errors: [
    ...ORDER_ERRORS,
    ...PIN_ERRORS,
    'fee_changed',
    'receiver_balance_limit',
    ...OUTFLOW_ERRORS,
  ],
  makesStale: [],
});

export const listRecentReceivers = defineCall({
  path: 'wallet/recentReceivers',
  summary: 'The cards that the caller sent money to last',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(receiver),
  errors: [],
  follows: ['money'],
});
