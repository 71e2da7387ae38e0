import { OUTFLOW_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import {
  cursor,
  defineCall,
  downloadLink,
  hundredths,
  instant,
  language,
  localized,
  nothing,
  pageOf,
  pinCode,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { OWNER_ERRORS, OWNER_PIN_ERRORS } from './errors';
import { byStore } from './stores';
import { rowId } from './team';

export const AWARD_RATE_RANGE = [10, 2000] as const;
export const MONEY_MOVES = ['sweep', 'to_balance', 'to_fund', 'from_fund'] as const;
export type MoneyMove = (typeof MONEY_MOVES)[number];

const purse = z.object({ availableSatang: z.int(), heldSatang: z.int() });
const reading = { access: 'member', readOnly: true, follows: ['money'] } as const;

const storeMoney = z.object({
  /** Null while takings go straight to the owner's card. */
  balance: z.nullable(purse),
  /** The payout account that sweeps go to. Null for the card. */
  sweepAccountId: z.nullable(z.string()),
  /** What a sweep leaves for refunds. */
  keepSatang: z.int(),
  sweepFailed: z.boolean(),
  accounts: z.array(z.object({ id: z.string(), name: localized(200), number: z.string() })),
  withdrawalFeeSatang: z.int(),
  fund: purse,
  awardBasisPoints: z.int(),
});
export type StoreMoney = z.output<typeof storeMoney>;

export const getStoreMoney = defineCall({
  ...reading,
  path: 'posBackend/money',
  summary: 'A store’s own balance, where it is swept, and its points fund',
  input: byStore,
  output: storeMoney,
  errors: ['store_not_found'],
});

const sweep = z.object({
  sweepId: z.int(),
  at: instant,
  transactionId: z.string(),
  sweptSatang: z.int(),
  /** Null for the card. Otherwise the withdrawal, whose fee comes out of what was swept. */
  payout: z.nullable(
    z.object({ transactionId: z.string(), number: z.string(), feeSatang: z.int() }),
  ),
});
export type Sweep = z.output<typeof sweep>;

export const listSweeps = defineCall({
  ...reading,
  path: 'posBackend/sweeps',
  summary: 'A store’s sweeps, newest first',
  input: z.extend(byStore, { cursor }),
  output: pageOf(sweep),
  errors: ['store_not_found'],
});

/** Each figure has the sign of its effect on the balance. */
const statementDay = z.object({
  day: z.string(),
  salesSatang: z.int(),
  refundsSatang: z.int(),
  feesSatang: z.int(),
  couponsSatang: z.int(),
  /** Money that the owner added, and the operator's corrections. */
  otherSatang: z.int(),
});

const statement = z.object({
  openingSatang: z.int(),
  days: z.array(statementDay),
  sweep: z.nullable(sweep),
  /** The opening and all the days, less the sweep. */
  closingSatang: z.int(),
});
export type Statement = z.output<typeof statement>;

const byStatement = z.extend(byStore, { sweepId: z.optional(rowId) });

export const getStatement = defineCall({
  ...reading,
  path: 'posBackend/statement',
  summary: 'What moved on a store’s balance between a sweep and the one before, or since the last',
  input: byStatement,
  output: statement,
  errors: ['store_not_found', 'sweep_not_found'],
});

export const statementFileLink = defineCall({
  path: 'posBackend/statementFileLink',
  summary: 'A link to the same as CSV, with a row for each entry',
  access: 'member',
  readOnly: true,
  input: z.extend(byStatement, { language }),
  output: downloadLink,
  errors: ['store_not_found', 'sweep_not_found'],
});

export const setSweep = defineCall({
  path: 'posBackend/setSweep',
  summary: 'Has a store paid to its own balance from now on, and says where that is swept',
  access: 'member',
  input: z.extend(byStore, {
    accountId: z.nullable(text(64)),
    keepSatang: z.int().check(z.nonnegative(), z.maximum(100_000_000)),
    pinCode,
  }),
  output: nothing,
  errors: ['owner_card_not_ready', 'sweep_account_unusable', ...OWNER_PIN_ERRORS],
  makesStale: [getStoreMoney],
});

export const setAwardRate = defineCall({
  path: 'posBackend/setAwardRate',
  summary: 'Sets the share of a cash sale that a store gives as points',
  access: 'member',
  input: z.extend(byStore, {
    basisPoints: z.int().check(z.minimum(AWARD_RATE_RANGE[0]), z.maximum(AWARD_RATE_RANGE[1])),
  }),
  output: nothing,
  errors: OWNER_ERRORS,
  makesStale: [getStoreMoney],
});

export const moveStoreMoney = defineCall({
  path: 'posBackend/moveMoney',
  summary: 'Sweeps a store’s balance now, or moves money between the owner’s card and the store',
  access: 'member',
  movesValue: true,
  input: z.extend(byStore, {
    move: z.enum(MONEY_MOVES),
    /** Needed to add money. The other moves take all that they can. */
    amountSatang: z.optional(hundredths),
    pinCode,
  }),
  output: z.object({ transactionId: z.string(), amountSatang: z.int() }),
  errors: [
    'owner_card_not_ready',
    'owner_card_short',
    'store_card_full',
    'nothing_to_move',
    'sweep_account_unusable',
    'sweep_too_small',
    ...OWNER_ERRORS,
    ...PIN_ERRORS,
    ...OUTFLOW_ERRORS,
  ],
  makesStale: [],
});
