import { PIN_ERRORS } from '@krapao/member/contract';
import { defineCall, instant, nothing, pinCode } from '@krapao/protocol';
import * as z from 'zod/mini';

const card = z.object({
  /** Null until a card is opened. */
  cardNo: z.nullable(z.string()),
  /**
   * Only `Active` can pay. The last four say why there is no card. `UnderReview` is `Suspended` or
   * `Unverified` while an officer has the member's identity.
   */
  status: z.enum([
    'Active',
    'Frozen',
    'Suspended',
    'UnderReview',
    'NotOpened',
    'Unverified',
    'Unsupported',
    'Closed',
  ]),
  holderName: z.string(),
  /** As `12/31`. */
  expiry: z.nullable(z.string()),
  availableSatang: z.int(),
  ledgerSatang: z.int(),
  /** The part of the balance that came from a bank card, and until when it can only be spent. */
  bankCard: z.nullable(z.object({ satang: z.int(), freeAt: instant })),
  /** Owed for a chargeback. Nothing leaves until it is covered. */
  debtSatang: z.int(),
  /** When a closed card can be opened again. */
  reopensAt: z.nullable(instant),
});

export type CardView = z.output<typeof card>;

export const getCard = defineCall({
  path: 'wallet/card',
  summary: 'The caller’s card and its balances',
  access: 'member',
  readOnly: true,
  quick: true,
  input: nothing,
  output: card,
  errors: [],
  follows: ['money'],
});

export const openCard = defineCall({
  path: '/api/v3/gcardRegister',
  summary: 'Opens the caller’s card. A member has one, so a repeat gives the same card',
  access: 'member',
  input: nothing,
  output: card,
  errors: [
    'account_locked',
    'account_terminated',
    'verify_identity_first',
    'card_unsupported_for_foreigners',
    'too_young_for_card',
    'card_closed',
  ],
  makesStale: ['money'],
});

export const freezeCard = defineCall({
  path: 'wallet/freeze',
  summary: 'Stops all spending from the card. It needs no PIN, so that it is quick',
  access: 'member',
  input: nothing,
  output: card,
  errors: ['card_not_ready'],
  makesStale: ['money'],
});

export const unfreezeCard = defineCall({
  path: 'wallet/unfreeze',
  summary: 'Lets a frozen card spend again',
  access: 'member',
  input: z.object({ pinCode }),
  output: card,
  errors: ['card_not_ready', ...PIN_ERRORS],
  makesStale: ['money'],
});

export const revealCvv = defineCall({
  path: 'wallet/cvv',
  repeatable: true,
  summary: 'The card’s CVV',
  access: 'member',
  input: z.object({ pinCode }),
  output: z.object({ cvv: z.string() }),
  errors: ['card_not_ready', ...PIN_ERRORS],
  makesStale: [],
});
