import { OUTFLOW_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import { defineCall, hundredths, localized, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const NOTE_MAX_LENGTH = 100;

export const RECEIVER_ERRORS = [
  'receiver_invalid',
  'receiver_not_found',
  'receiver_is_self',
  'cannot_continue',
] as const;

export const findReceiver = defineCall({
  path: 'points/receiver',
  summary: 'A member’s masked name, and how many points they can still receive today',
  access: 'member',
  readOnly: true,

  input: z.object({ toMemberId: text(40) }),
  output: z.object({ memberId: z.string(), name: localized(401), dailyLeft: z.int() }),
  errors: RECEIVER_ERRORS,
});
export type Receiver = z.output<typeof findReceiver.output>;

export const transferPoints = defineCall({
  path: 'points/transfer',
  summary: 'Sends points to another member',
  access: 'member',
  movesValue: true,
  input: z.object({
    toMemberId: text(40),
    amountHundredths: hundredths,
    note: z.optional(text(NOTE_MAX_LENGTH)),
    pinCode,
  }),
  output: z.object({ transactionId: z.string() }),
  errors: [
    ...RECEIVER_ERRORS,
    'points_not_enough',
    'own_daily_limit',
    'receiver_daily_limit',
    ...PIN_ERRORS,
    ...OUTFLOW_ERRORS,
  ],
  makesStale: [],
});
