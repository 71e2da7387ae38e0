import { localized, text } from '@krapao/protocol';
import * as z from 'zod/mini';

/** As typed. Case, spaces, dashes and Thai digits do not matter, and an empty one is none. */
export const couponCode = z.optional(text(64));

export const couponSaving = z.object({
  code: z.string(),
  name: localized(100),
  savingSatang: z.int(),
});
export type CouponSaving = z.output<typeof couponSaving>;

/** What a seller's quote says of coupons. */
export const couponsQuoted = {
  /** The one that was asked for. */
  coupon: z.nullable(couponSaving),
  /** The best that could be used, where that saves more. */
  offer: z.nullable(couponSaving),
};

/** What a seller's call may refuse with when it takes a `couponCode`. */
export const COUPON_ERRORS = [
  'coupon_not_found',
  'coupon_needs_login',
  'coupon_not_started',
  'coupon_expired',
  'coupon_used',
  'coupon_used_up',
  'coupon_not_here',
  'coupon_min_spend',
  'coupon_saves_nothing',
] as const;
