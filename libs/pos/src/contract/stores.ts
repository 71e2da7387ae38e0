import { fileId, picture, type Purpose } from '@krapao/media/contract';
import { address } from '@krapao/member/contract';
import { defineCall, localized, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';
import { OWNER_ERRORS } from './errors';
import { openingHours } from './hours';
import { position } from './position';

export const STORE_LIMITS = { nameLength: 200, photos: 4, perMember: 10 } as const;

export const STORE_PHOTO: Purpose = {
  name: 'store-photo',
  uploadedBy: 'member',
  privacy: 'private',
  longestSide: 1600,
};

export const VERIFICATIONS = ['not_verified', 'pending', 'verified', 'failed'] as const;
export type Verification = (typeof VERIFICATIONS)[number];

export const VERIFICATION_TONES = {
  not_verified: 'brand',
  pending: 'warning',
  verified: 'success',
  failed: 'danger',
} as const;

export const REQUIREMENTS = ['verification', 'hours', 'qr'] as const;
export type Requirement = (typeof REQUIREMENTS)[number];

export const byStore = z.object({ storeId: z.uuid() });

/** What an officer checks. */
const storeDetails = z.object({
  name: text(STORE_LIMITS.nameLength).check(z.minLength(1)),
  address,
  position,
  photoIds: z.array(fileId).check(z.maxLength(STORE_LIMITS.photos)),
});
export type StoreDetails = z.output<typeof storeDetails>;

export const storeSummary = z.extend(byStore, {
  name: z.string(),
  verification: z.enum(VERIFICATIONS),
  /** Why verification failed. */
  rejection: z.nullable(z.string()),
  /** Why staff have stopped its sales. */
  suspension: z.nullable(z.string()),
  shut: z.boolean(),
  missing: z.array(z.enum(REQUIREMENTS)),
  ready: z.boolean(),
  /** Sales less the refunds made in the period, before the fee. */
  totals: z.object({ daySatang: z.int(), monthSatang: z.int(), yearSatang: z.int() }),
  refundedTodaySatang: z.int(),
  dailyLimitSatang: z.int(),
  /** What is left of it. Refunding an earlier day's sale makes no room. */
  roomSatang: z.int(),
});
export type StoreSummary = z.output<typeof storeSummary>;

export const storeView = z.extend(storeSummary, {
  address,
  position,
  photos: z.array(picture),
  hours: openingHours,
  openNow: z.boolean(),
  areaMetres: z.int(),
  feeBasisPoints: z.int(),
  /** Its owner has chosen to be in the directory. */
  listed: z.boolean(),
});
export type StoreView = z.output<typeof storeView>;

export const listMyStores = defineCall({
  path: 'posBackend/myStores',
  summary: 'The caller’s stores, and those of the members whom they recommended',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({
    stores: z.array(storeSummary),
    referred: z.array(
      z.extend(byStore, { name: z.string(), owner: localized(401), bonusHundredths: z.int() }),
    ),
  }),
  errors: [],
  follows: ['money'],
});

export const getStore = defineCall({
  path: 'posBackend/store',
  summary: 'One of the caller’s stores',
  access: 'member',
  readOnly: true,
  input: byStore,
  output: storeView,
  errors: ['store_not_found'],
  follows: ['money'],
});

export const registerStore = defineCall({
  path: 'posBackend/registerStore',
  summary: 'Adds a store under an id of the caller’s making, so that a repeat adds no second',
  access: 'member',
  input: z.extend(storeDetails, byStore.shape),
  output: nothing,
  errors: ['too_many_stores', 'file_not_found', ...OWNER_ERRORS],
  makesStale: [listMyStores],
});

export const editStore = defineCall({
  path: 'posBackend/editStore',
  summary: 'Changes a store. A new name, address or photo has to be verified again',
  access: 'member',
  input: z.extend(storeDetails, byStore.shape),
  output: nothing,
  errors: ['file_not_found', ...OWNER_ERRORS],
  makesStale: [getStore, listMyStores],
});

export const moveStore = defineCall({
  path: 'posBackend/moveStore',
  summary: 'Moves the centre of a store’s payment area',
  access: 'member',
  input: z.extend(byStore, { position }),
  output: nothing,
  errors: OWNER_ERRORS,
  makesStale: [getStore, listMyStores],
});

export const setOpeningHours = defineCall({
  path: 'posBackend/setHours',
  summary: 'Sets when a store takes payments',
  access: 'member',
  input: z.extend(byStore, { hours: openingHours }),
  output: nothing,
  errors: OWNER_ERRORS,
  makesStale: [getStore, listMyStores],
});

export const submitStore = defineCall({
  path: 'posBackend/submitStore',
  summary: 'Sends a store to an officer for verification',
  access: 'member',
  input: byStore,
  output: nothing,
  errors: ['verify_identity_first', 'photo_required', ...OWNER_ERRORS],
  makesStale: [getStore, listMyStores],
});

export const shutStore = defineCall({
  path: 'posBackend/shutStore',
  summary: 'Closes a store for good. Its sales can still be read and refunded',
  access: 'member',
  input: byStore,
  output: nothing,
  errors: OWNER_ERRORS,
  makesStale: [getStore, listMyStores],
});
