import { picture } from '@krapao/media/contract';
import { PIN_ERRORS } from '@krapao/member/contract';
import { cursor, defineCall, instant, nothing, pageOf, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import {
  asset,
  CASE_KINDS,
  CASE_STATUSES,
  caseId,
  MESSAGE_MAX_LENGTH,
  messageText,
  pictureIds,
} from './fields';

const transactionId = text(64);

const summary = z.object({
  caseId: z.string(),
  kind: z.enum(CASE_KINDS),
  status: z.enum(CASE_STATUSES),
  /** A `holder` has, or had, money on hold for someone else's case. */
  role: z.enum(['reporter', 'holder']),
  openedAt: instant,
  /** For a reporter, all that is held for them. For a holder, their own part. */
  held: z.array(z.object({ asset, amount: z.int(), until: instant })),
});
export type CaseSummary = z.output<typeof summary>;

const details = z.extend(summary, {
  dueAt: instant,
  transactionId: z.nullable(z.string()),
  /** Null for a holder further along a trail, who learns nothing of the report. */
  claim: z.nullable(
    z.object({
      asset,
      amount: z.int(),
      returned: z.int(),
      /** What will be held, or taken, from money that reaches the receiver. */
      shortfall: z.int(),
      answerBy: z.nullable(instant),
    }),
  ),
  messages: z.array(
    z.object({
      id: z.int(),
      from: z.enum(['me', 'staff', 'buyer']),
      text: z.string(),
      pictures: z.array(picture),
      at: instant,
    }),
  ),
});
export type CaseDetails = z.output<typeof details>;

export const listMyCases = defineCall({
  path: 'care/cases',
  summary: 'The caller’s cases, and those that hold money of theirs, newest first',
  access: 'member',
  readOnly: true,
  input: z.object({ cursor }),
  output: pageOf(summary),
  errors: [],
  follows: ['money'],
});

export const getMyCase = defineCall({
  path: 'care/case',
  summary: 'One case, with the caller’s own messages and staff’s answers',
  access: 'member',
  readOnly: true,
  input: z.object({ caseId }),
  output: details,
  errors: ['case_not_found'],
  follows: ['money'],
});

export const getReportOptions = defineCall({
  path: 'care/reportOptions',
  summary: 'What the caller can report one of their transactions as, beside a plain problem',
  access: 'member',
  readOnly: true,
  input: z.object({ transactionId }),
  output: z.object({
    claim: z.nullable(z.object({ kind: z.enum(['scam', 'dispute']), asset, amount: z.int() })),
    /** Where it has been reported already. */
    caseId: z.nullable(z.string()),
  }),
  errors: [],
});

export const reportProblem = defineCall({
  path: 'care/reportProblem',
  summary: 'Opens a case that holds no money',
  access: 'member',
  input: z.object({ transactionId: z.optional(transactionId), text: messageText, pictureIds }),
  output: z.object({ caseId: z.string() }),
  errors: ['too_many_cases', 'file_not_found'],
  makesStale: [listMyCases],
});

const claimInput = z.object({ transactionId, pinCode, text: z.optional(text(MESSAGE_MAX_LENGTH)) });
/** `heldSatang` is the worth in baht of all that the case holds. */
const claimOutput = z.object({
  caseId: z.string(),
  status: z.enum(CASE_STATUSES),
  heldSatang: z.int(),
});
export type ClaimReceipt = z.output<typeof claimOutput>;

export const reportScam = defineCall({
  path: 'care/reportScam',
  summary: 'Reports a transfer as a scam, and holds its money wherever it went',
  access: 'member',
  movesValue: true,
  input: claimInput,
  output: claimOutput,
  errors: ['transfer_not_found', 'report_too_late', 'report_pending', ...PIN_ERRORS],
  makesStale: [getReportOptions],
});

export const disputeSale = defineCall({
  path: 'care/dispute',
  summary: 'Disputes a store payment, and holds its amount at the store’s owner',
  access: 'member',
  movesValue: true,
  input: claimInput,
  output: claimOutput,
  errors: ['sale_not_found', 'report_too_late', 'report_pending', ...PIN_ERRORS],
  makesStale: [getReportOptions],
});

export const agreeToRefund = defineCall({
  path: 'care/agreeToRefund',
  summary: 'A store’s owner ends a dispute by refunding the sale from what is held',
  access: 'member',
  movesValue: true,
  input: z.object({ caseId, pinCode }),
  output: nothing,
  errors: [
    'case_not_found',
    'case_closed',
    'refund_unfunded',
    'refund_not_possible',
    'refund_too_large',
    ...PIN_ERRORS,
  ],
  makesStale: [],
});

export const addMessage = defineCall({
  path: 'care/addMessage',
  summary: 'Writes to staff about a case, as its reporter or a holder',
  access: 'member',
  input: z.object({ caseId, text: messageText, pictureIds }),
  output: nothing,
  errors: ['case_not_found', 'case_closed', 'file_not_found'],
  makesStale: [getMyCase],
});
