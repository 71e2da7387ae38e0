import { defineCall, localized, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { between, byId, figure, id, NAME_LENGTH } from './fields';

/** What a store may run at once, beside one stamp card. */
export const MOST_STORE_COUPONS = 3;

const byStore = z.object({ storeId: z.uuid() });

const terms = z.object({
  /** For a stamp card: how many stamps fill it, and the item that a full one gives. Null for a coupon. */
  card: z.nullable(
    z.object({ stamps: between(2, 20), item: text(NAME_LENGTH).check(z.minLength(1)) }),
  ),
  /** What the coupon takes off, or what the item costs the store. */
  valueSatang: figure(1),
  /** The least sale that the coupon is good for, or that earns a stamp. */
  minSatang: figure(0),
  /** Uses of the coupon, or items, in all. */
  most: between(1, 100_000),
});

const storeOffer = z.extend(terms, {
  id,
  words: localized(400),
  lastDay: z.string(),
  running: z.boolean(),
  customers: z.int(),
  /** The sales that used the coupon or earned a stamp, less their refunds. */
  sales: z.int(),
  salesSatang: z.int(),
  /** Uses of the coupon, or full cards. */
  given: z.int(),
  /** What the store has borne so far: discounts, or items that it has handed over. */
  costSatang: z.int(),
});
export type StoreOffer = z.output<typeof storeOffer>;

export const listStoreOffers = defineCall({
  path: 'loyalty/storeOffers',
  summary: 'The latest coupons and stamp cards of a store of the caller’s, with what each brought',
  access: 'member',
  readOnly: true,
  input: byStore,
  output: z.array(storeOffer),
  errors: ['offer_not_found'],
  follows: ['money'],
});

export const createStoreOffer = defineCall({
  path: 'loyalty/createStoreOffer',
  summary: 'Starts a coupon or a stamp card whose cost the store bears',
  access: 'member',
  input: z.extend(terms, { ...byStore.shape, days: between(1, 365) }),
  output: byId,
  errors: ['offer_not_found', 'too_many_offers'],
  makesStale: [listStoreOffers],
});

export const stopStoreOffer = defineCall({
  path: 'loyalty/stopStoreOffer',
  summary: 'Ends a store’s own offer. Items that were earned stay good',
  access: 'member',
  input: byId,
  output: nothing,
  errors: ['offer_not_found'],
  makesStale: [listStoreOffers],
});

export const listStampCards = defineCall({
  path: 'loyalty/stampCards',
  summary: 'The running stamp cards of stores at which the caller has a stamp',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.array(
    z.object({ id, storeName: z.string(), words: localized(400), stamps: z.int(), of: z.int() }),
  ),
  errors: [],
  follows: ['money'],
});
