import { OUTFLOW_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import { CHOICE_ERRORS, paymentStep, sourceChoice } from '@krapao/payments/contract';
import {
  cursor,
  defineCall,
  instant,
  localized,
  nothing,
  pageOf,
  pinCode,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { STANDING_ERRORS } from './errors';

export const CREDIT_SELLER = 'ai-credit';

/** In hundredths of a credit. */
export const PACKS = [5_000, 10_000, 30_000, 50_000, 100_000, 300_000];
export const CREDIT_RANGE = { min: 100, max: 5_000_000 };

/** Rounded up, so that buying in small steps gains nothing. */
export const priceOf = (creditHundredths: number, satangPerCredit: number): number =>
  Math.ceil((creditHundredths * satangPerCredit) / 100);

export const getCredit = defineCall({
  path: 'aiCredit/balance',
  summary: 'The caller’s AI credit and plan, and what is on offer',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({
    availableHundredths: z.int(),
    /** The part of it that expires with Pro. */
    proHundredths: z.int(),
    /** What the member can spend of their corporate's pool, besides their own. */
    corporateHundredths: z.int(),
    /** By jobs that are running. */
    heldHundredths: z.int(),
    satangPerCredit: z.int(),
    welcome: z.object({
      amount: z.int(),
      state: z.enum(['open', 'claimed', 'too_early', 'unverified']),
    }),
    pro: z.object({
      until: z.nullable(instant),
      /** Before this, another month cannot be bought. */
      buyFrom: z.nullable(instant),
      autoRenew: z.boolean(),
      trialOpen: z.boolean(),
      /** It can be claimed only once the member is verified. */
      trialWaits: z.boolean(),
      priceSatang: z.int(),
      credit: z.int(),
      storageMb: z.int(),
    }),
    freeStorageMb: z.int(),
  }),
  errors: [],
  follows: ['money'],
});
export type Credit = z.output<typeof getCredit.output>;

const CREDIT_REASONS = [
  'credit_bought',
  'welcome',
  'pro_credit',
  'credit_expired',
  'ai_use',
  'other',
] as const;

const creditEntry = z.object({
  id: z.int(),
  at: instant,
  reason: z.catch(z.enum(CREDIT_REASONS), 'other'),
  amountHundredths: z.int(),
  /** The tool that used it. */
  tool: z.optional(localized(200)),
});
export type CreditEntry = z.output<typeof creditEntry>;

export const listCreditEntries = defineCall({
  path: 'aiCredit/history',
  summary: 'The caller’s credit in and out, newest first',
  access: 'member',
  readOnly: true,
  input: z.object({ cursor }),
  output: pageOf(creditEntry),
  errors: [],
  follows: ['money'],
});

export const buy = defineCall({
  path: 'aiCredit/buy',
  summary: 'Opens the payment for some credit, or without an amount for a month of Pro',
  access: 'member',
  movesValue: true,
  input: z.object({
    creditHundredths: z.optional(
      z.int().check(z.minimum(CREDIT_RANGE.min), z.maximum(CREDIT_RANGE.max)),
    ),
    /** As it was shown. */
    priceSatang: z.int(),
    /** Without it the member chooses on `/credit_sof`. */
    choice: z.optional(sourceChoice),
    pinCode: z.optional(pinCode),
  }),
  output: paymentStep,
  errors: ['price_changed', 'upgrade_failed', ...CHOICE_ERRORS],
  makesStale: [],
});

export const getCreditAfter = defineCall({
  path: 'aiCredit/balanceAfter',
  summary: 'The caller’s AI credit once a payment’s has been added to it, and null until then',
  access: 'member',
  readOnly: true,
  input: z.object({ paymentId: text(40) }),
  output: z.object({ availableHundredths: z.nullable(z.int()) }),
  errors: [],
  follows: ['money'],
});

export const claimWelcome = defineCall({
  path: 'aiCredit/claimWelcome',
  summary: 'Claims the welcome credit, once per person',
  access: 'member',
  movesValue: true,
  input: nothing,
  output: z.object({ amount: z.int() }),
  errors: ['welcome_claimed', 'welcome_too_early', 'welcome_unverified', ...STANDING_ERRORS],
  makesStale: [],
});

export const giveUpCredit = defineCall({
  path: 'aiCredit/giveUp',
  summary: 'Gives up the caller’s credit, so that the account can be deleted',
  access: 'member',
  movesValue: true,
  input: z.object({ amountHundredths: z.int(), pinCode }),
  output: nothing,
  errors: ['balance_changed', ...PIN_ERRORS, ...OUTFLOW_ERRORS],
  makesStale: [],
});
