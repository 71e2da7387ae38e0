import { calendarDay, defineCall, doneOrAsked, instant, nothing, text } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import * as z from 'zod/mini';

export const CODE_LENGTH = 12;
export const BATCH_LIMITS = { count: 1000, months: 12 };

export function parseProCode(typed: string): string | null {
  const code = cleanTyped(typed).replace(/[ -]/g, '').toUpperCase();
  return code.length === CODE_LENGTH && /^[A-Z0-9]+$/.test(code) ? code : null;
}

const upTo = (max: number): z.ZodMiniNumberFormat => z.int().check(z.positive(), z.maximum(max));

const terms = z.object({
  name: text(100).check(z.minLength(1)),
  count: upTo(BATCH_LIMITS.count),
  months: upTo(BATCH_LIMITS.months),
  /** In Bangkok. Null for no end. */
  lastDay: z.nullable(calendarDay),
});

const batch = z.extend(terms, {
  id: z.int(),
  createdAt: instant,
  used: z.int(),
  withdrawn: z.boolean(),
});
export type Batch = z.output<typeof batch>;

const forFinance = { access: 'staff', roles: ['finance'], errors: [] } as const;
const byId = z.object({ batchId: z.int32() });

export const listBatches = defineCall({
  ...forFinance,
  path: 'aiCreditConsole/batches',
  summary: 'Every batch of Pro codes',
  readOnly: true,
  input: nothing,
  output: z.array(batch),
});

export const issueBatch = defineCall({
  ...forFinance,
  path: 'aiCreditConsole/issueBatch',
  summary: 'Issues a batch of Pro codes, or past the daily budget asks a second person to',
  secondPerson: ['pro-codes.issue'],
  movesValue: true,
  input: terms,
  output: z.extend(doneOrAsked, { batchId: z.nullable(z.int32()) }),
  errors: ['approval_pending'],
  makesStale: [listBatches],
});

export const withdrawBatch = defineCall({
  ...forFinance,
  path: 'aiCreditConsole/withdrawBatch',
  summary: 'Makes a batch’s unused codes useless',
  harmless: 'It only voids unused codes',
  input: byId,
  output: nothing,
  makesStale: [listBatches],
});

export const listCodes = defineCall({
  ...forFinance,
  path: 'aiCreditConsole/codes',
  summary: 'A batch’s codes. Each view is audited',
  readOnly: true,
  input: byId,
  output: z.array(z.object({ code: z.string(), usedAt: z.nullable(instant) })),
});
