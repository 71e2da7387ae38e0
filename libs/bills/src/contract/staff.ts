import * as z from 'zod/mini';
import { billerId, POSTING_TIMES } from './billers';
import { ORDER_STATUSES } from './orders';
import {
  cursor,
  defineCall,
  defineErrors,
  doneOrAsked,
  editedVersion,
  hundredths,
  instant,
  localized,
  nothing,
  pageOf,
  text,
  version,
} from '@krapao/protocol';

export const billsConsoleErrors = defineErrors('bills-console', {
  order_not_stuck: [409, 'The order has ended, or is not yet stuck'],
  order_under_way: [409, 'The supplier is still working on the order, so it may yet be delivered'],
  supplier_unavailable: [409, 'The supplier is not connected, or gave no usable answer'],
  biller_id_taken: [409, 'Another biller already has this biller ID'],
  prepaid_too_low: [409, 'That is more than the prepaid account holds'],
  proof_used: [409, 'A movement with this reference has already been recorded'],
});

export const MAX_FEE_SATANG = 10_000;

const finance = { access: 'staff', roles: ['finance'] } as const;
const reading = { ...finance, readOnly: true, errors: [] } as const;
const reason = text(500).check(z.minLength(1));

/** The last thing that we know of an order from the supplier. */
export const STANDINGS = [
  'unsent',
  'unknown',
  'duplicate',
  'in_progress',
  'done',
  'failed',
  'refused',
] as const;
export type Standing = (typeof STANDINGS)[number];

export const STAFF_ORDER_STATUSES = ['stuck', ...ORDER_STATUSES] as const;

export const listAllOrders = defineCall({
  ...reading,
  path: 'billsConsole/orders',
  summary:
    'Top-ups and bill payments, newest first. The search takes a reference, member id, mobile or account number',
  input: z.object({
    status: z.optional(z.enum(STAFF_ORDER_STATUSES)),
    search: z.optional(text(64)),
    cursor,
  }),
  output: pageOf(
    z.object({
      transactionId: z.string(),
      memberId: z.string(),
      name: localized(200),
      /** The mobile or first reference, masked. */
      account: z.string(),
      amountSatang: z.int(),
      feeSatang: z.int(),
      costSatang: z.int(),
      status: z.enum(STAFF_ORDER_STATUSES),
      standing: z.enum(STANDINGS),
      lastCode: z.nullable(z.string()),
      supplierId: z.nullable(z.string()),
      at: instant,
    }),
  ),
  follows: ['queues'],
});

export const inquireOrder = defineCall({
  ...finance,
  path: 'billsConsole/inquire',
  summary:
    'Asks the supplier about an order now, under the id from its portal if we never learnt one',
  harmless: 'The supplier’s answer decides, and must carry our own reference',
  input: z.object({
    transactionId: text(64),
    supplierId: z.optional(text(40).check(z.regex(/^[\w-]+$/))),
  }),
  output: nothing,
  errors: [],
  makesStale: [listAllOrders],
});

export const requestOrderResolution = defineCall({
  ...finance,
  path: 'billsConsole/resolve',
  summary: 'Asks a second person to end a stuck order as delivered or as failed',
  secondPerson: ['bills.resolve-order'],
  input: z.object({ transactionId: text(64), delivered: z.boolean(), reason }),
  output: nothing,
  errors: ['order_not_stuck', 'order_under_way', 'approval_pending'],
  makesStale: [listAllOrders],
});

const offer = z.object({
  billerId,
  offered: z.boolean(),
  /** Null follows the default: none for a top-up, and the supplier's for a bill. */
  ownFeeSatang: z.nullable(z.int().check(z.nonnegative(), z.maximum(MAX_FEE_SATANG))),
  /** What its printed codes begin with: a tax id, alone or with the two digits of one service. */
  printedIds: z.array(z.string().check(z.regex(/^\d{13}(\d\d)?$/))).check(z.maxLength(20)),
  postsIn: z.enum(POSTING_TIMES),
});
export type Offer = z.output<typeof offer>;

export const listCatalogue = defineCall({
  ...reading,
  path: 'billsConsole/catalogue',
  summary: 'The supplier’s networks and billers, with what we offer of them',
  input: nothing,
  output: z.array(
    z.extend(offer, {
      kind: z.enum(['mobile', 'bill']),
      name: localized(200),
      /** False once the supplier has dropped it. */
      listed: z.boolean(),
      minSatang: z.int(),
      maxSatang: z.int(),
      supplierFeeSatang: z.int(),
      feeSatang: z.int(),
      refreshedAt: instant,
      version,
    }),
  ),
});

export const refreshCatalogueNow = defineCall({
  ...finance,
  path: 'billsConsole/refreshCatalogue',
  summary: 'Reads the supplier’s catalogue now',
  harmless: 'It also happens each night, and leaves what staff chose alone',
  input: nothing,
  output: nothing,
  errors: ['supplier_unavailable'],
  makesStale: [listCatalogue],
});

export const changeOffer = defineCall({
  ...finance,
  path: 'billsConsole/changeOffer',
  summary: 'Changes whether and how a biller is offered. One person may only withdraw it',
  secondPerson: ['bills.change-offer'],
  input: z.extend(offer, { version: editedVersion }),
  output: doneOrAsked,
  errors: ['biller_id_taken', 'approval_pending'],
  makesStale: [listCatalogue],
});

export const getPrepaid = defineCall({
  ...reading,
  path: 'billsConsole/prepaid',
  summary: 'Our prepaid balance with the supplier, by our books and by theirs',
  input: nothing,
  output: z.object({
    isConnected: z.boolean(),
    oursSatang: z.int(),
    /** What pending orders will cost. */
    pendingSatang: z.int(),
    isLow: z.boolean(),
    lastCheck: z.nullable(
      z.object({ theirsSatang: z.int(), differenceSatang: z.int(), at: instant }),
    ),
  }),
  follows: ['queues'],
});

export const checkPrepaidNow = defineCall({
  ...finance,
  path: 'billsConsole/checkPrepaid',
  summary: 'Compares the prepaid account with the supplier’s balance now',
  harmless: 'It moves nothing',
  input: nothing,
  output: nothing,
  errors: ['supplier_unavailable'],
  makesStale: [getPrepaid],
});

/** Money that we sent to the supplier or got back, and corrections of what orders cost. */
export const PREPAID_MOVEMENTS = ['deposit', 'withdrawal', 'rebate', 'charge'] as const;
export type PrepaidMovement = (typeof PREPAID_MOVEMENTS)[number];

export const requestPrepaidMovement = defineCall({
  ...finance,
  path: 'billsConsole/recordPrepaid',
  summary: 'Asks a second person to book a deposit with the supplier, or a correction',
  secondPerson: ['bills.record-prepaid'],
  input: z.object({
    movement: z.enum(PREPAID_MOVEMENTS),
    amountSatang: hundredths,
    /** The bank's or the supplier's reference. Each is booked once. */
    proof: text(60).check(z.minLength(1)),
    reason,
  }),
  output: nothing,
  errors: ['prepaid_too_low', 'proof_used', 'approval_pending'],
  makesStale: [getPrepaid],
});
