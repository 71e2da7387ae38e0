import { CHOICE_ERRORS } from '@krapao/payments/contract';
import { defineCall, instant, nothing, pinCode, text, type AppLink } from '@krapao/protocol';
import * as z from 'zod/mini';
import { monthlyAmounts } from './bonuses';
import { period } from './period';

export const MAX_RUNNING_BOTS = 20;

/** `shop` passes the code on to the order's payment. */
export const botRoute = (code: string): AppLink => `/products?bot=${code}`;

const bot = z.object({
  code: z.string(),
  createdAt: instant,
  expiresAt: instant,
  running: z.boolean(),
  autoRenew: z.boolean(),
  /** Its orders. */
  popularity: z.int(),
  bonus: z.int(),
});
export type Bot = z.output<typeof bot>;

export const listBots = defineCall({
  path: 'points/bots',
  summary: 'The caller’s bots, past and present, with what they earned in a period',
  access: 'member',
  readOnly: true,
  input: z.object({ period }),
  output: z.object({
    bots: z.array(bot),
    months: monthlyAmounts,
    offer: z.object({ priceHundredths: z.int(), days: z.int(), rateBasisPoints: z.int() }),
  }),
  errors: [],
  follows: ['money'],
});
export type BotOffer = z.output<typeof listBots.output>['offer'];

export const buyBot = defineCall({
  path: 'points/buyBot',
  summary: 'Buys a bot with points, at the price that was shown',
  access: 'member',
  movesValue: true,
  input: z.object({ priceHundredths: z.int(), pinCode }),
  output: z.object({ code: z.string() }),
  errors: ['price_changed', 'bot_limit', ...CHOICE_ERRORS],
  makesStale: [listBots],
});

export const setBotRenewal = defineCall({
  path: 'points/setBotRenewal',
  summary: 'Switches a running bot’s automatic renewal',
  access: 'member',
  input: z.object({
    code: text(20),
    autoRenew: z.boolean(),
    /** As it was shown. */
    priceHundredths: z.optional(z.int()),
  }),
  output: nothing,
  errors: ['bot_not_found', 'bot_expired', 'price_changed'],
  makesStale: [listBots],
});
