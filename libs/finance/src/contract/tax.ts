import { cursor, defineCall, downloadLink, language, pageOf } from '@krapao/protocol';
import * as z from 'zod/mini';
import { FORMATS, month, readByFinance, words } from './fields';
import { documentKind, documentNo } from './tax-documents';

export const getTaxSummary = defineCall({
  ...readByFinance,
  path: 'finance/taxSummary',
  summary: 'The heading and totals of a month’s output tax report, beside the ledger’s VAT',
  input: z.object({ month }),
  output: z.object({
    issuer: z.object({
      name: z.string(),
      address: z.string(),
      taxId: z.string(),
      branch: z.string(),
    }),
    valueSatang: z.int(),
    vatSatang: z.int(),
    ledgerVatSatang: z.int(),
    /** Stores' fees, VAT included, that are invoiced once the month is over. */
    accruedFeesSatang: z.int(),
  }),
});

const reportRow = z.object({
  position: z.int(),
  day: z.string(),
  kind: documentKind,
  /** A day's abbreviated invoices share a row, from this number to `lastNumber`. */
  number: z.string(),
  lastNumber: z.string(),
  /** The document that it replaces or credits. */
  cites: z.nullable(z.string()),
  buyer: z.string(),
  taxId: z.string(),
  branch: z.string(),
  /** Negative on a credit note, and 0 on a full invoice that replaces an abbreviated one. */
  valueSatang: z.int(),
  vatSatang: z.int(),
  /** False where its seller prints it. */
  printable: z.boolean(),
});
export type ReportRow = z.output<typeof reportRow>;

export const listTaxReport = defineCall({
  ...readByFinance,
  path: 'finance/taxReport',
  summary: 'The rows of a month’s output tax report',
  input: z.object({ month, cursor }),
  output: pageOf(reportRow),
});

export const getTaxReportLink = defineCall({
  ...readByFinance,
  path: 'finance/taxReportLink',
  summary: 'A link to a month’s output tax report, in the Revenue Department’s columns',
  input: z.object({ month, format: z.enum([...FORMATS, 'pdf']), language }),
  output: downloadLink,
});

export const getDocumentLink = defineCall({
  ...readByFinance,
  path: 'finance/documentLink',
  summary: 'A link to any tax document of the books’ own series',
  input: z.object({ number: documentNo }),
  output: downloadLink,
  errors: ['document_not_found'],
});

const yearsBonuses = z.object({
  memberId: z.string(),
  name: words,
  plans: z.array(z.object({ plan: z.string(), earnedSatang: z.int(), withholdingSatang: z.int() })),
  earnedSatang: z.int(),
  withholdingSatang: z.int(),
});
export type YearsBonuses = z.output<typeof yearsBonuses>;

export const listYearsBonuses = defineCall({
  ...readByFinance,
  path: 'finance/bonusesOfYear',
  summary: 'Each person’s bonuses in a calendar year, by plan, with the tax to withhold',
  input: z.object({ year: z.int().check(z.minimum(2000), z.maximum(2099)), cursor }),
  output: pageOf(yearsBonuses),
});
