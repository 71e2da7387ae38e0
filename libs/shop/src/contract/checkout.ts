import {
  CHOICE_ERRORS,
  COUPON_ERRORS,
  couponCode,
  couponsQuoted,
  paymentStep,
  sourceChoice,
} from '@krapao/payments/contract';
import { defineCall, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { listAddresses } from './addresses';
import { getStorefront } from './catalogue';
import { bilingual, id, linesOf, MAX_CART_LINES, quantity } from './fields';

/** The shop's `kind` among the sellers of `payments`. */
export const SELLER = 'shop';

export const DELIVERIES = ['standard', 'express'] as const;
export type Delivery = (typeof DELIVERIES)[number];
const delivery = z.enum(DELIVERIES);

const quote = z.object({
  /** A variant that does not exist is left out. One that is off sale has no stock. */
  lines: z.array(
    z.object({
      variantId: id,
      productId: id,
      name: bilingual,
      pictureId: z.nullable(z.string()),
      warning: z.nullable(bilingual),
      quantity: z.int(),
      unitSatang: z.int(),
      /** Its share of the coupon's discount, for all its units. */
      discountSatang: z.int(),
      stock: z.int(),
    }),
  ),
  goodsSatang: z.int(),
  /** What the coupon takes off the goods. */
  discountSatang: z.int(),
  ...couponsQuoted,
  feesSatang: z.record(delivery, z.int()),
  /** After the coupon. */
  deliverySatang: z.int(),
  totalSatang: z.int(),
  /** Included in the total. */
  vatSatang: z.int(),
  vatBasisPoints: z.int(),
});
export type Quote = z.output<typeof quote>;

export const quoteCart = defineCall({
  path: 'checkout/quote',
  summary: 'What a cart costs now, and what is in stock',
  access: 'public',
  knowsMember: true,
  readOnly: true,
  input: z.object({ lines: linesOf(z.object({ variantId: id, quantity })), delivery, couponCode }),
  output: quote,
  errors: COUPON_ERRORS,
});

const orderForm = z.object({
  /** With the prices and the total that the member was shown. */
  lines: linesOf(z.object({ variantId: id, quantity, unitSatang: z.int() })),
  totalSatang: z.int(),
  delivery,
  shipAddressId: id,
  invoiceAddressId: z.optional(id),
  /** Products whose warning the member has accepted. */
  acceptedWarnings: z.optional(z.array(id).check(z.maxLength(MAX_CART_LINES))),
  botCode: z.optional(text(40)),
  couponCode,
  /** Without it the member chooses on `/sof`. */
  choice: z.optional(sourceChoice),
});
export type OrderForm = z.output<typeof orderForm>;

export const placeOrder = defineCall({
  path: 'checkout/placeOrder',
  summary: 'Reserves a cart’s stock and opens its payment',
  access: 'member',
  movesValue: true,
  input: z.extend(orderForm, { pinCode: z.optional(pinCode) }),
  output: z.extend(paymentStep, { orderId: id }),
  errors: [
    'shop_closed',
    'product_not_found',
    'out_of_stock',
    'price_changed',
    'warning_not_accepted',
    'too_many_unpaid',
    'address_not_found',
    ...COUPON_ERRORS,
    ...CHOICE_ERRORS,
  ],
  makesStale: [quoteCart, listAddresses, getStorefront],
});
