import { cursor, defineCall, localized, nothing, pageOf, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { OWNER_ERRORS } from './errors';
import { openingHours } from './hours';
import { position } from './position';
import { byStore, getStore } from './stores';

const listing = z.extend(byStore, {
  name: z.string(),
  place: z.string(),
  position,
  /** Null where the caller gave no position. */
  metres: z.nullable(z.int()),
  hours: openingHours,
  openNow: z.boolean(),
  /** The share of a cash sale that it gives as points, or 0 while its fund is empty. */
  awardBasisPoints: z.int(),
  /** Its own coupons and stamp cards, in words. */
  offers: z.array(localized(400)),
});
export type Listing = z.output<typeof listing>;

export const browseStores = defineCall({
  path: 'posBackend/directory',
  summary:
    'Verified stores that choose to be listed: nearest first, or without a position newest first',
  access: 'public',
  readOnly: true,
  input: z.object({ near: z.optional(position), search: z.optional(text(100)), cursor }),
  output: pageOf(listing),
  errors: [],
});

export const setListed = defineCall({
  path: 'posBackend/setListed',
  summary: 'Puts a store in the public directory, or takes it out',
  access: 'member',
  input: z.extend(byStore, { listed: z.boolean() }),
  output: nothing,
  errors: OWNER_ERRORS,
  makesStale: [getStore],
});
