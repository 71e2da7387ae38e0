import { OUTFLOW_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import { cursor, defineCall, instant, localized, nothing, pageOf, pinCode } from '@krapao/protocol';
import * as z from 'zod/mini';

export const getBalance = defineCall({
  path: 'points/balance',
  summary: 'The caller’s points',
  access: 'member',
  readOnly: true,
  quick: true,
  input: nothing,
  output: z.object({
    walletId: z.string(),
    status: z.enum(['Active', 'Inactive']),
    availableHundredths: z.int(),
    /** With what is on hold: bonuses that a refund could take back, and waiting payments. */
    ledgerHundredths: z.int(),
    /** Promotional points, which are no part of the two above. They buy, but cannot be sent or cashed. */
    promoHundredths: z.int(),
    /** Soonest first. They last until just before `expiresAt`. */
    promoExpiring: z.array(z.object({ hundredths: z.int(), expiresAt: instant })),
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
    /** The total that the member agreed to, with old-system points. Promotional points go too, uncounted. */
    amountHundredths: z.int(),
    pinCode,
  }),
  output: nothing,
  errors: ['balance_changed', ...PIN_ERRORS, ...OUTFLOW_ERRORS],
  makesStale: [],
});

export const listPromoEntries = defineCall({
  path: 'points/promoEntries',
  summary: 'What the caller’s promotional points came from and went on, newest first',
  access: 'member',
  readOnly: true,
  input: z.object({ cursor }),
  output: pageOf(
    z.object({
      id: z.int(),
      at: instant,
      /** Negative when it left. */
      amountHundredths: z.int(),
      reason: localized(100),
      otherParty: z.optional(localized(401)),
    }),
  ),
  errors: [],
  follows: ['money'],
});
