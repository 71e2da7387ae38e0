import { defineCall, downloadLink, instant, language, nothing, text } from '@krapao/protocol';
import { requestReason } from '@krapao/staff/contract';
import * as z from 'zod/mini';
import { asset, dayRange, forFinance, FORMATS, month, readByFinance, words } from './fields';

const balanceRow = z.object({
  asset,
  account: z.string(),
  /** Then it is the sum of all members', stores' or corporates' accounts of this kind. */
  owned: z.boolean(),
  name: words,
  /** The accountant's own, or empty. */
  code: z.string(),
  /** A debit balance is positive, so what we owe is negative. */
  openingHundredths: z.int(),
  debitHundredths: z.int(),
  creditHundredths: z.int(),
  closingHundredths: z.int(),
});
export type BalanceRow = z.output<typeof balanceRow>;

export const getTrialBalance = defineCall({
  ...readByFinance,
  path: 'finance/trialBalance',
  summary: 'Each account’s opening balance, gross debits and credits, and closing balance',
  input: dayRange,
  output: z.object({ rows: z.array(balanceRow) }),
  errors: ['range_backwards'],
  follows: ['money'],
});

export const setAccountCode = defineCall({
  ...forFinance,
  path: 'finance/setAccountCode',
  summary:
    'Gives an account the code that it has in the accountant’s own chart. Empty takes it away',
  harmless: 'It only labels an export',
  input: z.object({ asset, account: text(64).check(z.minLength(1)), code: text(30) }),
  output: nothing,
  makesStale: [getTrialBalance],
});

export const getJournalLink = defineCall({
  ...readByFinance,
  path: 'finance/journalLink',
  summary: 'A link to one balanced journal entry for each day, as CSV or a workbook',
  input: z.extend(dayRange, {
    asset: z._default(asset, 'baht'),
    format: z.enum(FORMATS),
    language,
  }),
  output: downloadLink,
  errors: ['range_backwards'],
});

export const listClosings = defineCall({
  ...readByFinance,
  path: 'finance/closings',
  summary: 'The months that were closed, newest first',
  input: nothing,
  output: z.array(
    z.object({ month, closedAt: instant, askedBy: z.string(), approvedBy: z.string() }),
  ),
  follows: ['queues'],
});

export const requestClosing = defineCall({
  ...forFinance,
  path: 'finance/closeMonth',
  summary: 'Asks a second person to close a month, and with it any earlier one that is open',
  secondPerson: ['finance.close-month'],
  input: z.object({ month, reason: requestReason }),
  output: nothing,
  errors: ['month_not_over', 'month_closed', 'books_behind', 'approval_pending'],
  makesStale: [],
});
