import { COUPON_ERRORS } from '@krapao/payments/contract';
import {
  cursor,
  defineCall,
  doneOrAsked,
  instant,
  localized,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { getChoices } from './audiences';
import {
  between,
  byId,
  byMarketing,
  day,
  figure,
  forMarketing,
  id,
  name,
  rule,
  storeIds,
} from './fields';

/** An `item` takes nothing off a bill: a store hands something over, and burns the code. */
export const COUPON_KINDS = ['amount', 'percent', 'free_delivery', 'item'] as const;
export const PLACES = ['shop', 'stores', 'anywhere'] as const;
export const MAX_BATCH = 10_000;

const benefit = z.object({
  name,
  kind: z.enum(COUPON_KINDS),
  /** The amount, the most that a percentage or free delivery takes off, or what an item is worth. */
  valueSatang: figure(1),
  percent: z.nullable(between(1, 100)),
  minSatang: figure(0),
  place: z.enum(PLACES),
});
export type Benefit = z.output<typeof benefit>;

const terms = z.extend(benefit, {
  /** Empty for every store. */
  storeIds,
  firstDay: day,
  lastDay: z.nullable(day),
  /** How long one lasts that a campaign or a reward gives. */
  validDays: between(1, 730),
  /** Uses of its public and batch codes by one person. */
  perPerson: between(1, 1000),
});
export type CouponTerms = z.output<typeof terms>;

const ownCoupon = z.extend(benefit, {
  code: z.string(),
  state: z.enum(['usable', 'later', 'used', 'expired']),
  firstDay: z.string(),
  lastDay: z.nullable(z.string()),
  stores: z.array(z.string()),
});
export type OwnCoupon = z.output<typeof ownCoupon>;

export const listOwnCoupons = defineCall({
  path: 'loyalty/coupons',
  summary: 'The caller’s coupons and redeemed rewards, and the public coupons on show',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(ownCoupon),
  errors: [],
  follows: ['money'],
});

const byCode = z.object({ code: text(64).check(z.minLength(1)) });

export const addCoupon = defineCall({
  path: 'loyalty/addCoupon',
  summary: 'Keeps a code among the caller’s coupons. A single-use one becomes theirs alone',
  access: 'member',
  input: byCode,
  output: z.object({ name: localized(100) }),
  errors: COUPON_ERRORS,
  makesStale: [listOwnCoupons],
});

export const burnCode = defineCall({
  path: 'loyalty/burnCode',
  summary: 'Uses up the code of an item, at a store of the caller’s',
  access: 'member',
  input: byCode,
  output: z.object({ name: localized(100), storeName: z.string() }),
  errors: ['no_store', 'own_code', ...COUPON_ERRORS],
  makesStale: [],
});

const couponRow = z.extend(terms, {
  id,
  publicCode: z.nullable(z.string()),
  maxUses: z.int(),
  stopped: z.boolean(),
  singleCodes: z.int(),
  uses: z.int(),
  savedSatang: z.int(),
});
export type CouponRow = z.output<typeof couponRow>;

export const listCoupons = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/coupons',
  summary: 'Coupons with their use, newest first',
  input: z.object({ cursor }),
  output: pageOf(couponRow),
  follows: ['queues'],
});

export const listBatchCodes = defineCall({
  ...forMarketing,
  path: 'loyaltyConsole/batchCodes',
  summary: 'A coupon’s batch codes. Reading them is audited',
  input: z.extend(byId, { cursor }),
  output: pageOf(z.object({ id, code: z.string(), madeAt: instant, taken: z.boolean() })),
});

export const createCoupon = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/createCoupon',
  summary: 'Sets out a coupon’s terms, which never change',
  harmless: 'Nobody has it until a code, a campaign or a reward that gives it is approved',
  input: terms.check(
    rule<CouponTerms>(
      'percent',
      'is needed for a percentage',
      (one) => one.kind !== 'percent' || one.percent !== null,
    ),
    rule<CouponTerms>(
      'place',
      'must be the shop for free delivery',
      (one) => one.kind !== 'free_delivery' || one.place === 'shop',
    ),
    rule<CouponTerms>(
      'place',
      'must be stores for an item',
      (one) => one.kind !== 'item' || one.place === 'stores',
    ),
    rule<CouponTerms>(
      'lastDay',
      'must not be before the first day',
      (one) => !one.lastDay || one.lastDay >= one.firstDay,
    ),
  ),
  output: byId,
  errors: [],
  makesStale: [listCoupons, getChoices],
});

export const requestPublicCode = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/requestPublicCode',
  summary: 'Asks to give a coupon one code that anybody can use',
  secondPerson: ['loyalty.publish-code'],
  input: z.extend(byId, {
    code: z
      .string()
      .check(z.regex(/^[A-Z0-9]{4,20}$/, 'must be 4 to 20 capital letters or digits')),
    maxUses: between(1, 10_000_000),
    /** Every member sees it among their coupons, and is offered it. */
    listed: z.boolean(),
  }),
  output: doneOrAsked,
  errors: ['public_code_taken', 'coupon_ends_first', 'approval_pending'],
  makesStale: [],
});

export const requestBatch = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/requestBatch',
  summary: 'Asks for a batch of single-use codes',
  secondPerson: ['loyalty.make-batch'],
  input: z.extend(byId, { count: between(1, MAX_BATCH) }),
  output: doneOrAsked,
  errors: ['coupon_ends_first', 'approval_pending'],
  makesStale: [],
});

export const stopCoupon = defineCall({
  ...byMarketing,
  path: 'loyaltyConsole/stopCoupon',
  summary: 'Ends a coupon’s public and batch codes. Those that members earned or bought stay good',
  harmless: 'It only stops value from being given',
  input: byId,
  output: nothing,
  errors: [],
  makesStale: [listCoupons, getChoices],
});
