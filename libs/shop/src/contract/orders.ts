import { REFUND_ERRORS, refundView, source } from '@krapao/payments/contract';
import {
  appLink,
  cursor,
  defineCall,
  downloadLink,
  instant,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { recipient } from './addresses';
import { DELIVERIES } from './checkout';
import { bilingual, byId, id, linesOf, quantity } from './fields';

export const ORDER_STATUSES = [
  'waiting',
  'paid',
  'packed',
  'shipped',
  'delivered',
  'returned',
  'cancelled',
  'timeout',
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];
export const orderStatus = z.enum(ORDER_STATUSES);

export const STATUS_TONES = {
  waiting: 'warning',
  paid: 'brand',
  packed: 'brand',
  shipped: 'brand',
  delivered: 'success',
  returned: 'warning',
  cancelled: 'danger',
  timeout: 'danger',
} as const;

const orderLine = z.object({
  variantId: id,
  productId: id,
  sku: z.string(),
  name: bilingual,
  pictureId: z.nullable(z.string()),
  quantity: z.int(),
  unitSatang: z.int(),
  /** Its share of a coupon's discount, for all its units. */
  discountSatang: z.optional(z.int()),
  returned: z.int(),
});
export type OrderLine = z.output<typeof orderLine>;

/** What was paid for a line. */
export const paidFor = ({ quantity, unitSatang, discountSatang = 0 }: OrderLine): number =>
  quantity * unitSatang - discountSatang;

/** The next units of a line to come back, with their share of its discount. The shares add up exactly. */
export function nextUnitsOf(line: OrderLine, quantity: number): OrderLine {
  const discountOn = (units: number): number =>
    Math.floor(((line.discountSatang ?? 0) * units) / line.quantity);
  return {
    ...line,
    quantity,
    discountSatang: discountOn(line.returned + quantity) - discountOn(line.returned),
  };
}

const returnItems = linesOf(z.object({ variantId: id, quantity }));
export type ReturnItems = z.output<typeof returnItems>;

export const orderSummary = z.object({
  id,
  status: orderStatus,
  placedAt: instant,
  totalSatang: z.int(),
  lines: z.array(orderLine),
});
export type OrderSummary = z.output<typeof orderSummary>;

export const orderView = z.extend(orderSummary, {
  goodsSatang: z.int(),
  /** What a coupon took off the goods. */
  discountSatang: z.int(),
  couponCode: z.nullable(z.string()),
  delivery: z.enum(DELIVERIES),
  deliverySatang: z.int(),
  vatSatang: z.int(),
  vatBasisPoints: z.int(),
  refundedSatang: z.int(),
  /** With where each one's money has got to. */
  refunds: z.array(refundView),
  /** Until when staff can refund. Null while that is not fixed yet. */
  refundableUntil: z.nullable(instant),
  /** Where the goods of a return are sent. */
  returnTo: z.string(),
  /** Null once the member's account is deleted. */
  shipTo: z.nullable(recipient),
  tracking: z.nullable(z.object({ carrier: z.string(), number: z.string() })),
  timeline: z.array(z.object({ status: orderStatus, at: instant })),
  returnUntil: z.nullable(instant),
  canReturn: z.boolean(),
  payment: z.object({
    id: z.string(),
    source: z.nullable(source),
    pointsSatang: z.int(),
    /** Where to pay it, while it waits. */
    route: appLink,
    expiresAt: instant,
  }),
  documents: z.array(
    z.object({
      number: z.string(),
      kind: z.enum(['invoice', 'credit_note']),
      totalSatang: z.int(),
    }),
  ),
  returns: z.array(
    z.object({
      id,
      status: z.enum(['requested', 'approved', 'rejected']),
      items: returnItems,
      reason: z.string(),
      answer: z.string(),
      /** Once it is approved: what its items were worth, and how much of that was not refunded. */
      worthSatang: z.nullable(z.int()),
      shortSatang: z.int(),
      askedAt: instant,
    }),
  ),
});
export type OrderView = z.output<typeof orderView>;

/** An approval that refunded less than the items were worth is `partial`. */
export function stateOfReturn({
  status,
  shortSatang,
}: OrderView['returns'][number]): 'requested' | 'approved' | 'partial' | 'rejected' {
  return shortSatang > 0 ? 'partial' : status;
}

type Shortfalls = { shortSatang: number }[];

/** What partial returns have fallen short by. */
export const shortfallOf = (returns: Shortfalls): number =>
  returns.reduce((sum, { shortSatang }) => sum + shortSatang, 0);

/**
 * What the items cost, or with the last of them all that is left, delivery included. What staff
 * withheld from an earlier return stays withheld.
 */
export function worthOfReturn(
  order: Pick<OrderView, 'lines' | 'totalSatang' | 'refundedSatang'> & { returns: Shortfalls },
  items: ReturnItems,
): number {
  const back = ({ variantId }: OrderLine): number =>
    items.find((item) => item.variantId === variantId)?.quantity ?? 0;
  const left = order.totalSatang - order.refundedSatang - shortfallOf(order.returns);
  if (order.lines.every((line) => line.returned + back(line) === line.quantity)) return left;
  const cost = order.lines.reduce((sum, line) => sum + paidFor(nextUnitsOf(line, back(line))), 0);
  return Math.min(left, cost);
}

export const listOrders = defineCall({
  path: 'checkout/orders',
  summary: 'The caller’s orders, newest first',
  access: 'member',
  readOnly: true,
  input: z.object({ status: z.optional(orderStatus), cursor }),
  output: pageOf(orderSummary),
  errors: [],
  follows: ['money'],
});

export const getOrder = defineCall({
  path: 'checkout/order',
  summary: 'One of the caller’s orders',
  access: 'member',
  readOnly: true,
  input: byId,
  output: orderView,
  errors: ['order_not_found'],
  follows: ['money'],
});

export const getDocumentLink = defineCall({
  path: 'checkout/documentLink',
  summary: 'A link to a tax invoice or credit note of one of the caller’s orders',
  access: 'member',
  readOnly: true,
  input: z.object({ id, number: text(40) }),
  output: downloadLink,
  errors: ['order_not_found'],
});

export const cancelOrder = defineCall({
  path: 'checkout/cancelOrder',
  summary: 'Cancels an order that is not packed yet, and refunds it if it was paid',
  access: 'member',
  movesValue: true,
  input: byId,
  output: nothing,
  errors: ['order_not_found', 'order_moved_on', ...REFUND_ERRORS],
  makesStale: [getOrder, listOrders],
});

export const confirmReceipt = defineCall({
  path: 'delivery/confirmReceipt',
  summary: 'Says that a shipped order has arrived, which starts its return period',
  access: 'member',
  input: byId,
  output: nothing,
  errors: ['order_not_found', 'order_moved_on'],
  makesStale: [getOrder, listOrders],
});

export const requestReturn = defineCall({
  path: 'delivery/requestReturn',
  summary: 'Asks to return items of a delivered order',
  access: 'member',
  input: z.object({ id, items: returnItems, reason: text(500).check(z.minLength(1)) }),
  output: nothing,
  errors: [
    'order_not_found',
    'order_moved_on',
    'return_closed',
    'return_undecided',
    'return_too_many',
  ],
  makesStale: [getOrder, listOrders],
});
