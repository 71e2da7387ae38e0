import { HOLD_ERRORS, party, source, sourceChoice } from '@krapao/payments/contract';
import {
  type CallOutput,
  cursor,
  defineCall,
  hundredths,
  instant,
  localized,
  pageOf,
  pinCode,
  text,
} from '@krapao/protocol';
import { BILL_CODE_MAX_LENGTH } from '@krapao/thai';
import * as z from 'zod/mini';
import { billerId, billerView, network, references } from './billers';
import { BILL_ERRORS } from './errors';

export const ORDER_STATUSES = ['pending', 'success', 'fail'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** What the member can do about a failure: mend the number or the amount, or try later. */
export const FAILURES = ['reference', 'amount', 'unavailable', 'declined'] as const;
export type Failure = (typeof FAILURES)[number];

const approval = {
  /** The card or points. */
  choice: sourceChoice,
  pinCode,
  /** The fee that the member was shown. If it has changed since, nothing moves. */
  feeSatang: z.optional(z.int()),
};

const placed = z.object({ transactionId: z.string(), status: z.enum(ORDER_STATUSES) });
export type Placed = z.output<typeof placed>;

export const topUpMobile = defineCall({
  path: 'bills/topUpMobile',
  summary: 'Holds the price of a mobile top-up, and orders it. `bills/order` follows it to its end',
  access: 'member',
  movesValue: true,
  input: z.object({
    network,
    /** As typed. The caller's own may be given masked, as they were shown it. */
    mobile: text(40),
    amountSatang: hundredths,
    ...approval,
  }),
  output: placed,
  errors: ['bills_unavailable', 'mobile_invalid', 'amount_not_sold', 'fee_changed', ...HOLD_ERRORS],
  makesStale: [],
});

/** The scanned `code`, or else a biller with its typed references. */
const bill = z.object({
  code: z.optional(text(BILL_CODE_MAX_LENGTH)),
  billerId: z.optional(billerId),
  references: z.optional(references),
  amountSatang: z.optional(hundredths),
});
export type BillInput = z.output<typeof bill>;

export const quoteBill = defineCall({
  path: 'bills/quote',
  summary:
    'Reads a scanned or typed bill: its biller, amount and fee, and whether it was paid before',
  access: 'member',
  readOnly: true,
  input: bill,
  output: z.object({
    biller: billerView,
    references: z.array(z.string()),
    /** Null while the member has yet to type it. */
    amountSatang: z.nullable(z.int()),
    paidBefore: z.nullable(z.object({ at: instant, amountSatang: z.int() })),
  }),
  errors: BILL_ERRORS,
  follows: ['money'],
});
export type BillQuote = CallOutput<typeof quoteBill>;

export const payBill = defineCall({
  path: 'bills/payBill',
  summary:
    'Holds a bill’s amount and fee, and orders its payment. `bills/order` follows it to its end',
  access: 'member',
  movesValue: true,
  input: z.extend(bill, {
    amountSatang: hundredths,
    /** The member has seen that it was paid before. */
    paysAgain: z.optional(z.boolean()),
    ...approval,
  }),
  output: placed,
  errors: [...BILL_ERRORS, 'bill_already_paid', 'fee_changed', ...HOLD_ERRORS],
  makesStale: [],
});

const kind = z.enum(['mobile', 'bill']);

const orderRow = z.extend(placed, {
  kind,
  name: localized(200),
  /** For a top-up, the first is the mobile. */
  references: z.array(z.string()),
  amountSatang: z.int(),
  feeSatang: z.int(),
  at: instant,
});
export type OrderRow = z.output<typeof orderRow>;

export const listOrders = defineCall({
  path: 'bills/orders',
  summary: 'The caller’s top-ups and bill payments, newest first',
  access: 'member',
  readOnly: true,
  input: z.object({ kind: z.optional(kind), cursor }),
  output: pageOf(orderRow),
  errors: [],
  follows: ['money'],
});

export const getOrder = defineCall({
  path: 'bills/order',
  summary: 'The receipt of one of the caller’s top-ups or bill payments',
  access: 'member',
  readOnly: true,
  input: z.object({ transactionId: text(64) }),
  output: z.extend(orderRow, {
    biller: billerView,
    from: z.optional(party),
    source: z.nullable(source),
    pointsHundredths: z.int(),
    failure: z.nullable(z.enum(FAILURES)),
    /** It has been pending for so long that staff were called. */
    isStuck: z.boolean(),
    /** The network's or biller's own number for it. */
    receiptNo: z.nullable(z.string()),
  }),
  errors: ['order_not_found'],
});
export type OrderView = CallOutput<typeof getOrder>;
