import {
  CHOICE_ERRORS,
  COUPON_ERRORS,
  couponCode,
  couponsQuoted,
  sourceChoice,
} from '@krapao/payments/contract';
import { defineCall, hundredths, pinCode, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { fix } from './position';

export const STORE_SELLER = 'store';

const byCode = z.object({ code: text(64) });

const QR_ERRORS = [
  'qr_unreadable',
  'qr_expired',
  'qr_deleted',
  'qr_used',
  'store_not_ready',
  'store_closed',
] as const;

const PURCHASE_ERRORS = [
  ...QR_ERRORS,
  'own_store',
  'qr_amount_differs',
  'gps_unavailable',
  'outside_area',
  'over_daily_limit',
] as const;

const scanned = z.extend(byCode, {
  storeName: z.string(),
  place: z.string(),
  /** A path, for `useFileUrl`. */
  photo: z.nullable(z.string()),
  /** Null where the payer types it. */
  amountSatang: z.nullable(z.int()),
  note: z.string(),
  /** Its owner has no card to be paid on. */
  onlyPoints: z.boolean(),
  /** A website's charge, for which the payer's position is not asked. */
  online: z.optional(z.boolean()),
});
export type Scanned = z.output<typeof scanned>;

export const lookUpQr = defineCall({
  path: 'posBackend/lookUpQr',
  summary: 'The store behind a QR, if it can be paid now',
  access: 'line-or-member',
  readOnly: true,
  input: byCode,
  output: scanned,
  errors: [...QR_ERRORS, 'own_store'],
});

const purchase = z.extend(byCode, {
  /** The bill, before any coupon. */
  amountSatang: hundredths,
  position: z.optional(fix),
  couponCode,
});
export type Purchase = z.output<typeof purchase>;

export const checkPurchase = defineCall({
  path: 'posBackend/checkPayment',
  summary: 'Checks the QR, hours, area and daily limit before the PIN is asked for',
  access: 'member',
  readOnly: true,
  input: purchase,
  output: z.object(couponsQuoted),
  errors: [...PURCHASE_ERRORS, ...COUPON_ERRORS],
});

export const payStore = defineCall({
  path: 'posBackend/pay',
  summary: 'Pays a store by card or points',
  access: 'member',
  movesValue: true,
  input: z.extend(purchase, { choice: sourceChoice, pinCode }),
  output: z.object({ paymentId: z.string(), returnUrl: z.optional(z.string()) }),
  errors: [
    ...PURCHASE_ERRORS,
    'card_not_ready',
    'store_card_full',
    'coupon_daily_limit',
    ...COUPON_ERRORS,
    ...CHOICE_ERRORS,
  ],
  makesStale: [],
});
