import { picture } from '@krapao/media/contract';
import {
  calendarDay,
  cursor,
  defineCall,
  doneOrAsked,
  hundredths,
  instant,
  localized,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { SLIP_ERRORS } from './errors';
import { PAYMENT_STATUSES } from './payment';
import { source } from './sources';

const finance = { access: 'staff', roles: ['finance'] } as const;
const rowId = z.int().check(z.positive());
const note = text(200).check(z.minLength(1));
const day = calendarDay;

const paymentRow = z.object({
  id: z.string(),
  memberId: z.string(),
  description: localized(300),
  amountSatang: z.int(),
  pointsSatang: z.int(),
  refundedSatang: z.int(),
  status: z.enum(PAYMENT_STATUSES),
  source: z.nullable(source),
  chargeReference: z.nullable(z.string()),
  openedAt: instant,
});
export type PaymentRow = z.output<typeof paymentRow>;

export const listPayments = defineCall({
  path: 'payment/list',
  summary: 'Payments, newest first, found by member id or any reference',
  ...finance,
  readOnly: true,
  input: z.object({
    search: z.optional(text(200)),
    status: z.optional(z.enum(PAYMENT_STATUSES)),
    source: z.optional(source),
    cursor,
  }),
  output: pageOf(paymentRow),
  errors: [],
});

export const inquireNow = defineCall({
  path: 'payment/inquire',
  summary: 'Asks the provider about a payment, and books what it has received',
  harmless: 'The provider’s answer decides',
  access: 'staff',
  roles: ['finance', 'support', 'risk'],
  input: z.object({ paymentId: text(40) }),
  output: z.object({ receivedSatang: z.int() }),
  errors: ['payment_not_found', 'provider_unavailable'],
  makesStale: [listPayments],
});

const slipRow = z.object({
  id: rowId,
  at: instant,
  picture: z.nullable(picture),
  payment: paymentRow,
});
export type SlipRow = z.output<typeof slipRow>;

export const listSlips = defineCall({
  path: 'payment/slips',
  summary: 'The slips whose QR could not be read, oldest first',
  ...finance,
  readOnly: true,
  input: nothing,
  output: z.array(slipRow),
  errors: [],
});

export const verifySlip = defineCall({
  path: 'payment/verifySlip',
  summary: 'Checks the reference that staff read on a slip with the bank',
  harmless: 'The bank’s answer decides',
  ...finance,
  input: z.object({
    slipId: rowId,
    sendingBank: z.string().check(z.regex(/^\d{3}$/)),
    transRef: text(60),
  }),
  output: nothing,
  errors: ['already_handled', ...SLIP_ERRORS],
  makesStale: [listSlips],
});

export const rejectSlip = defineCall({
  path: 'payment/rejectSlip',
  summary: 'Closes a slip, and tells the member why',
  harmless: 'Money that was paid is still booked by inquiry',
  ...finance,
  input: z.object({ slipId: rowId, reason: note }),
  output: nothing,
  errors: ['already_handled'],
  makesStale: [listSlips],
});

export const RETURN_VIEWS = ['waiting', 'done'] as const;

export const RETURN_CAUSES = [
  'refund',
  'late',
  'repeated',
  'wrong_amount',
  'unauthenticated',
] as const;
export type ReturnCause = (typeof RETURN_CAUSES)[number];

const returnRow = z.object({
  id: rowId,
  memberId: z.string(),
  /** The payment's id, where the member's card had paid. */
  chargeReference: z.string(),
  source,
  amountSatang: z.int(),
  cause: z.enum(RETURN_CAUSES),
  status: z.enum(['due', 'sending', 'manual', 'refused', 'unknown', 'done']),
  proof: z.nullable(z.string()),
  createdAt: instant,
});
export type ReturnRow = z.output<typeof returnRow>;

export const listReturns = defineCall({
  path: 'payment/refundQueue',
  summary: 'Money that is owed back to members, newest first',
  ...finance,
  readOnly: true,
  input: z.object({ view: z.optional(z.enum(RETURN_VIEWS)), cursor }),
  output: pageOf(returnRow),
  errors: [],
});

export const RETURN_WAYS = ['card', 'provider', 'by_hand'] as const;

export const settleReturn = defineCall({
  path: 'payment/settleRefund',
  summary: 'Sends a queued refund to the member’s card or through 2C2P, or asks a second person to',
  secondPerson: ['payments.refund-by-hand', 'payments.settle-refund'],
  ...finance,
  input: z.object({ returnId: rowId, way: z.enum(RETURN_WAYS), proof: z.optional(text(100)) }),
  output: doneOrAsked,
  errors: ['already_handled', 'payee_not_ready', 'source_not_offered', 'approval_pending'],
  makesStale: [listReturns],
});

const dayRow = z.object({
  day,
  checked: z.int(),
  /** Received. */
  oursSatang: z.int(),
  theirsSatang: z.int(),
  /** Paid out. Null on a day whose payouts are still added to what was received, until it is run again. */
  oursOutSatang: z.nullable(z.int()),
  theirsOutSatang: z.nullable(z.int()),
  owedSatang: z.int(),
  ranAt: instant,
});
export type DayRow = z.output<typeof dayRow>;

const exceptionRow = z.object({
  id: rowId,
  day,
  book: localized(100),
  reference: z.string(),
  kind: z.enum(['missing_here', 'missing_there', 'wrong_amount', 'unchecked']),
  oursSatang: z.int(),
  theirsSatang: z.nullable(z.int()),
  resolution: z.nullable(z.string()),
});
export type ExceptionRow = z.output<typeof exceptionRow>;

export const getReconciliation = defineCall({
  path: 'payment/reconciliation',
  summary: 'What is owed to members now, the days reconciled, and their exceptions',
  ...finance,
  readOnly: true,
  input: nothing,
  output: z.object({
    owed: z.object({ cards: z.int(), refunds: z.int(), points: z.int() }),
    days: z.array(dayRow),
    exceptions: z.array(exceptionRow),
  }),
  errors: [],
});

export const reconcileNow = defineCall({
  path: 'payment/reconcile',
  summary: 'Queues the reconciliation of a day',
  harmless: 'It only compares',
  ...finance,
  input: z.object({ day }),
  output: nothing,
  errors: [],
  makesStale: [getReconciliation],
});

export const resolveException = defineCall({
  path: 'payment/resolveException',
  summary: 'Closes an exception with a note',
  harmless: 'It only adds a note',
  ...finance,
  input: z.object({ exceptionId: rowId, note }),
  output: nothing,
  errors: ['already_handled'],
  makesStale: [getReconciliation],
});

const chargebackRow = z.object({
  id: rowId,
  paymentId: z.string(),
  memberId: z.string(),
  amountSatang: z.int(),
  owedSatang: z.int(),
  at: instant,
});
export type ChargebackRow = z.output<typeof chargebackRow>;

export const listChargebacks = defineCall({
  path: 'payment/chargebacks',
  summary: 'Chargebacks, newest first, with what each member still owes',
  ...finance,
  readOnly: true,
  input: z.object({ cursor }),
  output: pageOf(chargebackRow),
  errors: [],
});

export const recordChargeback = defineCall({
  path: 'payment/recordChargeback',
  summary: 'Asks a second person to take a charged-back payment from the member who made it',
  secondPerson: ['payments.chargeback'],
  ...finance,
  input: z.object({ paymentId: text(40), amountSatang: hundredths, reason: note }),
  output: doneOrAsked,
  errors: [
    'payment_not_found',
    'chargeback_not_possible',
    'chargeback_too_large',
    'already_handled',
    'approval_pending',
  ],
  makesStale: [listPayments, listChargebacks],
});

export const writeOffDebt = defineCall({
  path: 'payment/writeOffDebt',
  summary: 'Asks a second person to end what a member still owes for a chargeback',
  secondPerson: ['payments.write-off'],
  ...finance,
  input: z.object({ chargebackId: rowId, reason: note }),
  output: doneOrAsked,
  errors: ['already_handled', 'approval_pending'],
  makesStale: [listChargebacks],
});
