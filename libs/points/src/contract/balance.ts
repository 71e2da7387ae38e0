import { OUTFLOW_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import { defineCall, nothing, pinCode } from '@krapao/protocol';
import * as z from 'zod/mini';

export const getBalance = defineCall({
  path: 'points/balance',
  summary: 'The caller’s points',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({
    walletId: z.string(),
    status: z.enum(['Active', 'Inactive']),
    availableHundredths: z.int(),
    /** With what is on hold: bonuses that a refund could take back, and waiting payments. */
    ledgerHundredths: z.int(),
    satangPerPoint: z.int(),
    /** Points sent and received today count against the limit. */
    daily: z.object({ limit: z.int(), left: z.int() }),
    /** Old-system points are not in the balance until they have become usable. */
    old: z.object({ left: z.int(), usableToday: z.int(), perDay: z.int() }),
  }),
  errors: [],
  follows: ['money'],
});
export type Balance = z.output<typeof getBalance.output>;

export const giveUpPoints = defineCall({
  path: 'points/giveUp',
  summary: 'Gives up all of the caller’s points, so that the account can be deleted',
  access: 'member',
  movesValue: true,
  input: z.object({
    /** The total that the member agreed to, with old-system points. */
    amountHundredths: z.int(),
    pinCode,
  }),
  output: nothing,
  errors: ['balance_changed', ...PIN_ERRORS, ...OUTFLOW_ERRORS],
  makesStale: [],
});
