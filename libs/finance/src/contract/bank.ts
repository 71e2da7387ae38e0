import type { CsvImport } from '@krapao/csv';
import { cursor, defineCall, instant, nothing, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { dayRange, forFinance, readByFinance, words } from './fields';

const rowId = z.int().check(z.positive());

const floatDay = z.object({
  day: z.string(),
  bankSatang: z.int(),
  /** Receipts that the bank has yet to show, less payouts that it has yet to. */
  transitSatang: z.int(),
  owedSatang: z.int(),
  /** Negative for a shortfall. */
  surplusSatang: z.int(),
  /** What providers and the bank kept or took that day. */
  feesSatang: z.int(),
});
export type FloatDay = z.output<typeof floatDay>;

export const getFloatProof = defineCall({
  ...readByFinance,
  path: 'finance/floatProof',
  summary:
    'The bank and money in transit against what is owed, for each day that a statement covers',
  input: z.partial(dayRange),
  /** Newest first. Without a range, the last 31 such days. */
  output: z.array(floatDay),
  errors: ['range_backwards'],
});

export const SIDES = ['bank', 'books'] as const;

const bankException = z.object({
  id: z.int(),
  day: z.string(),
  /** Negative where it left the bank. */
  amountSatang: z.int(),
  description: words,
  /** Our journal's. */
  reference: z.nullable(z.string()),
  /** False while a receipt or a payout may still be on its way. */
  overdue: z.boolean(),
});
export type BankException = z.output<typeof bankException>;

export const listBankExceptions = defineCall({
  ...readByFinance,
  path: 'finance/bankExceptions',
  summary: 'What only the bank’s statement has, or only our books, oldest first',
  input: z.object({ side: z.enum(SIDES), cursor }),
  output: pageOf(bankException),
});

export const listStatements = defineCall({
  ...readByFinance,
  path: 'finance/statements',
  summary: 'The statements that were imported, newest first',
  input: z.object({ cursor }),
  output: pageOf(
    z.object({
      id: z.int(),
      firstDay: z.string(),
      lastDay: z.string(),
      lines: z.int(),
      importedAt: instant,
      importedBy: z.string(),
    }),
  ),
});

const bankReads = [getFloatProof, listBankExceptions, listStatements] as const;

export const explainException = defineCall({
  ...forFinance,
  path: 'finance/explainException',
  summary: 'Ends an exception with an explanation',
  harmless: 'It moves nothing, and is audited',
  input: z.object({
    side: z.enum(SIDES),
    id: rowId,
    explanation: text(300).check(z.minLength(1)),
    /** Of our books: also the others of its account and day. */
    wholeDay: z.optional(z.boolean()),
  }),
  output: nothing,
  makesStale: bankReads,
});

export const removeStatement = defineCall({
  ...forFinance,
  path: 'finance/removeStatement',
  summary: 'Takes back the lines that an import added, and their matches',
  harmless: 'It moves nothing, and is audited',
  input: z.object({ id: rowId }),
  output: nothing,
  errors: ['month_closed'],
  makesStale: bankReads,
});

export const STATEMENT_IMPORT = {
  path: 'finance/importStatement',
  harmless: 'It moves nothing, and is audited',
  by: ['finance'],
  makesStale: bankReads,
} as const satisfies CsvImport;
