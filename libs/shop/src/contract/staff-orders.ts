import type { CsvImport } from '@krapao/csv';
import { REFUND_ERRORS } from '@krapao/payments/contract';
import {
  cursor,
  defineCall,
  doneOrAsked,
  downloadLink,
  hundredths,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { DELIVERIES } from './checkout';
import { byId, id } from './fields';
import { ORDER_STATUSES, orderSummary, orderView } from './orders';
import { forShopManagers } from './staff-catalogue';

/** `returning` is an order with an undecided return. */
export const ORDER_QUEUES = [...ORDER_STATUSES, 'returning'] as const;

const said = text(300).check(z.minLength(1));
const step = { ...forShopManagers, output: nothing, errors: ['order_changed'] } as const;
const refunding = {
  ...step,
  movesValue: true,
  errors: ['order_changed', 'refund_closed', 'refund_over_total', ...REFUND_ERRORS],
} as const;

const budgeted = {
  ...refunding,
  output: doneOrAsked,
  errors: [...refunding.errors, 'approval_pending', 'reason_required'],
} as const;

export const searchOrders = defineCall({
  ...forShopManagers,
  path: 'shopConsole/orders',
  summary: 'Orders, by number, invoice, recipient, phone or tracking number',
  readOnly: true,
  input: z.object({
    queue: z.optional(z.enum(ORDER_QUEUES)),
    search: z.optional(text(200)),
    cursor,
  }),
  output: pageOf(
    z.extend(orderSummary, {
      recipient: z.string(),
      delivery: z.enum(DELIVERIES),
      returning: z.boolean(),
    }),
  ),
});

export const inspectOrder = defineCall({
  ...forShopManagers,
  path: 'shopConsole/order',
  summary: 'One order',
  readOnly: true,
  input: byId,
  output: orderView,
});

export const getPaperLink = defineCall({
  ...forShopManagers,
  path: 'shopConsole/paperLink',
  summary: 'A link to an order’s packing slip, or with a number to its tax invoice or credit note',
  readOnly: true,
  input: z.object({ id, number: z.optional(text(40)) }),
  output: downloadLink,
});

export const markPacked = defineCall({
  ...step,
  path: 'shopConsole/pack',
  summary: 'Marks a paid order as packed, after which the member cannot cancel it',
  harmless: 'It moves nothing',
  input: byId,
  makesStale: [inspectOrder, searchOrders],
});

export const markShipped = defineCall({
  ...step,
  path: 'shopConsole/ship',
  summary: 'Marks an order as shipped, or corrects its tracking number',
  harmless: 'It moves nothing',
  input: z.object({
    id,
    carrier: text(60).check(z.minLength(1)),
    number: text(60).check(z.minLength(1)),
  }),
  makesStale: [inspectOrder, searchOrders],
});

export const markDelivered = defineCall({
  ...step,
  path: 'shopConsole/deliver',
  summary: 'Marks a shipped order as delivered, which starts its return period',
  harmless: 'It moves nothing',
  input: byId,
  makesStale: [inspectOrder, searchOrders],
});

const OUT_OF_STOCK =
  /out[\s-]of[\s-]stock|no stock|sold[\s-]out|(สินค้า|ของ|สต[็๊]?อ[กค])\s*หมด|(หมด|ขาด|ไม่มี)\s*สต[็๊]?อ[กค]|ไม่มี(สินค้า|ของ)/i;

/** Goods that were never on the shelf must not go back on sale. */
export const restocksFor = (reason: string): boolean => !OUT_OF_STOCK.test(reason);

export const callOffOrder = defineCall({
  ...refunding,
  path: 'shopConsole/cancel',
  summary: 'Cancels and refunds a paid order that has not been shipped',
  harmless: 'The buyer gets their own money back, and the goods never leave',
  input: z.object({
    id,
    reason: said,
    /** Unless said, the goods go back in stock, except where the reason is that there are none. */
    restock: z.optional(z.boolean()),
  }),
  makesStale: [inspectOrder, searchOrders],
});

export const refundPart = defineCall({
  ...budgeted,
  path: 'shopConsole/refund',
  summary: 'Refunds an amount with no goods coming back. It first makes up a partial return',
  secondPerson: ['shop.refund'],
  input: z.object({
    id,
    amountSatang: hundredths,
    reason: said,
    /** What the screen showed, so that two colleagues cannot both make the same refund. */
    refundedSatang: z.int(),
  }),
  makesStale: [inspectOrder, searchOrders],
});

export const approveReturn = defineCall({
  ...budgeted,
  path: 'shopConsole/approveReturn',
  summary: 'Accepts a return and refunds it, by default at what the items cost',
  secondPerson: ['shop.approve-return'],
  input: z.object({
    id,
    returnId: id,
    restock: z.boolean(),
    amountSatang: z.optional(hundredths),
    /** Needed for less than the items cost. The member reads it. */
    reason: z.optional(text(300)),
  }),
  makesStale: [inspectOrder, searchOrders],
});

export const rejectReturn = defineCall({
  ...step,
  path: 'shopConsole/rejectReturn',
  summary: 'Turns a return down, and tells the member why',
  harmless: 'It moves nothing',
  input: z.object({ id, returnId: id, reason: said }),
  makesStale: [inspectOrder, searchOrders],
});

export const getSales = defineCall({
  ...forShopManagers,
  roles: ['shop', 'finance'],
  path: 'shopConsole/sales',
  summary: 'A month’s tax invoices and credit notes, summed by Bangkok day',
  readOnly: true,
  input: z.object({ month: z.string().check(z.regex(/^20\d\d-(0[1-9]|1[0-2])$/)) }),
  output: z.array(
    z.object({
      day: z.string(),
      orders: z.int(),
      salesSatang: z.int(),
      refundsSatang: z.int(),
      /** Less that of the credit notes. */
      vatSatang: z.int(),
    }),
  ),
});

/** The most orders that are packed, printed or exported at once. */
export const MOST_IN_BATCH = 500;

const ids = z.array(id).check(z.minLength(1), z.maxLength(MOST_IN_BATCH));

export const packMany = defineCall({
  ...forShopManagers,
  path: 'shopConsole/packMany',
  summary: 'Marks as packed those of the orders that are paid, and passes over the rest',
  harmless: 'It moves nothing',
  input: z.object({ ids }),
  output: z.object({ packed: z.int(), skipped: z.array(z.int()) }),
  makesStale: [inspectOrder, searchOrders],
});

export const getBatchLink = defineCall({
  ...forShopManagers,
  path: 'shopConsole/batchLink',
  summary:
    'A link to the picking list and labels, or the carrier’s file, of those orders that wait to be shipped',
  readOnly: true,
  input: z.object({ ids, file: z.enum(['labels', 'carrier']) }),
  output: downloadLink,
  errors: ['nothing_to_ship'],
});

export const TRACKING_IMPORT = {
  path: 'shopConsole/importTracking',
  harmless: 'It moves nothing',
  by: ['shop'],
  makesStale: [inspectOrder, searchOrders],
} as const satisfies CsvImport;
