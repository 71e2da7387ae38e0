import { OUTFLOW_ERRORS, PIN_ERRORS } from '@krapao/member/contract';
import { REFUND_ERRORS } from '@krapao/payments/contract';
import {
  cursor,
  defineCall,
  downloadLink,
  hundredths,
  instant,
  language,
  localized,
  pageOf,
  pinCode,
  text,
  urlPathOf,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { byStore } from './stores';

export const sale = z.object({
  paymentId: z.string(),
  /** Counts a store's sales from 1, in the order in which they were committed. */
  number: z.int(),
  /** The reference on the payer's slip. */
  transactionId: z.string(),
  at: instant,
  payer: localized(401),
  /** Who made its QR. Null for the standing QR, the merchant API and the owner's own screen. */
  cashier: z.nullable(localized(401)),
  source: z.enum(['card', 'points']),
  amountSatang: z.int(),
  /** What points paid for it, and so what the store got. 0 for the card. */
  pointsHundredths: z.int(),
  /** What a coupon took off the bill. The store gets it, beside the amount, after the time for refunds. */
  couponSatang: z.int(),
  /** What is left of the fee, and the share of it that refunds brought back. */
  feeSatang: z.int(),
  refundedFeeSatang: z.int(),
  refundedSatang: z.int(),
  refundable: z.boolean(),
  note: z.string(),
});
export type Sale = z.output<typeof sale>;

const reading = { access: 'member', readOnly: true, errors: ['store_not_found'] } as const;

export const listSales = defineCall({
  ...reading,
  path: 'posBackend/sales',
  summary: 'A store’s sales, newest first',
  input: z.extend(byStore, { cursor }),
  output: pageOf(sale),
  follows: ['money'],
});

export const getPulse = defineCall({
  ...reading,
  path: 'posBackend/pulse',
  summary: 'A count that rises with any change to a store, its latest sale, and whether it is open',
  input: byStore,
  output: z.object({ changes: z.int(), latest: z.nullable(sale), openNow: z.boolean() }),
});

const bars = z.array(z.object({ period: z.string(), cardSatang: z.int(), pointsSatang: z.int() }));

export const getSalesChart = defineCall({
  ...reading,
  path: 'posBackend/salesChart',
  summary:
    'Sales less refunds, each on its own day, for the last 7 days and 6 months, oldest first',
  input: byStore,
  output: z.object({ days: bars, months: bars }),
  follows: ['money'],
});

export const salesFileLink = defineCall({
  ...reading,
  path: 'posBackend/salesFileLink',
  summary: 'A link to a month’s sales as CSV',
  input: z.extend(byStore, {
    month: z.string().check(z.regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'must be like 2024-06')),
    language,
  }),
  output: downloadLink,
});

export const refundSale = defineCall({
  path: 'posBackend/refund',
  summary:
    'Gives back all or part of a sale, with its share of the fee and bonuses. For the owner, or a manager on shift',
  whileConfined: true,
  access: 'member',
  movesValue: true,
  input: z.extend(byStore, { paymentId: text(40), amountSatang: hundredths, pinCode }),
  output: z.object({ transactionId: z.string() }),
  errors: [
    'store_not_found',
    'sale_not_found',
    'managers_only',
    'own_sale',
    'refund_cap',
    'owner_cannot_pay',
    ...REFUND_ERRORS,
    ...PIN_ERRORS,
    ...OUTFLOW_ERRORS,
  ],
  makesStale: [getPulse],
});

/** An event stream that tells a store's owner when its pulse has changed. */
export const livePath = (storeId: string): string => urlPathOf(`posBackend/live/${storeId}`);
