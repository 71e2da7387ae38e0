import { defineCall, downloadLink, language, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';
import { month } from './month';

const monthTotals = z.object({
  month: z.string(),
  openingSatang: z.int(),
  inSatang: z.int(),
  /** With its fees. */
  outSatang: z.int(),
  closingSatang: z.int(),
});

export type MonthTotals = z.output<typeof monthTotals>;

export const getReport = defineCall({
  path: 'wallet/report',
  summary: 'Money in and out of the card for each month since it was opened, oldest first',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(monthTotals),
  errors: [],
  follows: ['money'],
});

export const getStatementLink = defineCall({
  path: 'wallet/statementLink',
  summary: 'A short-lived link to one month’s statement',
  access: 'member',
  readOnly: true,
  input: z.object({ month, language, format: z.enum(['pdf', 'csv']) }),
  output: downloadLink,
  errors: ['card_not_ready'],
});
