import { CHOICE_ERRORS, paymentStep } from '@krapao/payments/contract';
import { defineCall, downloadLink, language, localized, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';
import { LAPSED_ERRORS } from './errors';

export const FUND_RANGE = { min: 100, max: 5_000_000 };

/** Rounded up, so that funding in small steps gains nothing. */
export const priceOf = (creditHundredths: number, satangPerCredit: number): number =>
  Math.ceil((creditHundredths * satangPerCredit) / 100);

export const getPool = defineCall({
  path: 'corporate/pool',
  summary: 'For an admin: the credit in the pool, and its price where credit is on sale',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ availableHundredths: z.int(), satangPerCredit: z.nullable(z.int()) }),
  errors: ['not_admin'],
  follows: ['money'],
});

export const fundPool = defineCall({
  path: 'corporate/fund',
  summary: 'Opens the payment for credit in the pool',
  access: 'member',
  movesValue: true,
  input: z.object({
    creditHundredths: z.int().check(z.minimum(FUND_RANGE.min), z.maximum(FUND_RANGE.max)),
    /** As it was shown. */
    priceSatang: z.int(),
  }),
  output: paymentStep,
  errors: ['not_admin', 'price_changed', ...LAPSED_ERRORS, ...CHOICE_ERRORS],
  makesStale: [],
});

const month = z.string().check(z.regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'must be like 2026-01'));

const personUse = z.object({
  /** Both are null for accounts that have been deleted. */
  memberId: z.nullable(z.string()),
  name: z.nullable(localized(500)),
  amountHundredths: z.int(),
  tools: z.array(z.object({ tool: localized(200), jobs: z.int(), amountHundredths: z.int() })),
});
export type PersonUse = z.output<typeof personUse>;

export const listUsage = defineCall({
  path: 'corporate/usage',
  summary: 'A month’s use of the pool: everyone’s for an admin, or the caller’s and their team’s',
  access: 'member',
  readOnly: true,
  input: z.object({ month }),
  output: z.array(personUse),
  errors: ['not_joined'],
  follows: ['money'],
});

export const usageLink = defineCall({
  path: 'corporate/usageLink',
  summary: 'A link to the same as a CSV file',
  access: 'member',
  readOnly: true,
  input: z.object({ month, language }),
  output: downloadLink,
  errors: ['not_joined'],
});
