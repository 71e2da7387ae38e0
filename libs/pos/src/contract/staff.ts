import {
  version,
  editedVersion,
  cursor,
  defineCall,
  doneOrAsked,
  hundredths,
  localized,
  nothing,
  pageOf,
  text,
} from '@krapao/protocol';
import * as z from 'zod/mini';
import { OWNER_ERRORS } from './errors';
import { byStore, storeSummary, storeView, VERIFICATIONS } from './stores';

export const REASON_MAX_LENGTH = 500;
export const STORE_FILTERS = [...VERIFICATIONS, 'suspended'] as const;

const shopStaff = { access: 'staff', roles: ['shop'] } as const;
const reason = text(REASON_MAX_LENGTH).check(z.minLength(1));
const owner = { ownerId: z.string(), ownerName: localized(401) };

export const listStores = defineCall({
  ...shopStaff,
  path: 'posBackend/staff/stores',
  summary: 'Stores, newest first, by their name or their owner’s member id',
  readOnly: true,
  input: z.object({
    filter: z.optional(z.enum(STORE_FILTERS)),
    search: z.optional(text(200)),
    cursor,
  }),
  output: pageOf(
    z.extend(storeSummary, {
      ...owner,
      version,
      province: z.string(),
      onlineSales: z.boolean(),
      returnUrl: z.nullable(z.string()),
    }),
  ),
  errors: [],
});

export const inspectStore = defineCall({
  ...shopStaff,
  path: 'posBackend/staff/store',
  summary: 'One store with its photos',
  readOnly: true,
  input: byStore,
  output: z.extend(storeView, { ...owner, revision: z.int() }),
  errors: ['store_not_found'],
});

export const reviewStore = defineCall({
  ...shopStaff,
  path: 'posBackend/staff/reviewStore',
  summary: 'Verifies a pending store as it was shown, or fails it with a reason',
  harmless: 'A store takes only what members choose to pay it',
  input: z.extend(byStore, { revision: z.int(), rejection: z.optional(reason) }),
  output: nothing,
  errors: ['store_changed', ...OWNER_ERRORS],
  makesStale: [listStores, inspectStore],
});

export const setStoreLimit = defineCall({
  ...shopStaff,
  path: 'posBackend/staff/setLimit',
  summary:
    'Gives a store a daily limit of its own. Null puts it back on the setting. A rise takes two',
  secondPerson: ['pos.limit'],
  input: z.extend(byStore, { dailyLimitSatang: z.nullable(hundredths), version: editedVersion }),
  output: doneOrAsked,
  errors: [...OWNER_ERRORS, 'approval_pending'],
  makesStale: [listStores, inspectStore],
});

export const suspendStore = defineCall({
  ...shopStaff,
  path: 'posBackend/staff/suspend',
  summary: 'Stops a store’s sales for a reason. Null lets them go on',
  harmless: 'It moves nothing',
  input: z.extend(byStore, { suspension: z.nullable(reason), version: editedVersion }),
  output: nothing,
  errors: OWNER_ERRORS,
  makesStale: [listStores, inspectStore],
});

export const allowOnlineSales = defineCall({
  ...shopStaff,
  path: 'posBackend/staff/allowOnline',
  summary:
    'Lets a store’s website take payments with no check of the payer’s position, or stops that',
  harmless: 'A store takes only what members choose to pay it, within its daily limit',
  input: z.extend(byStore, { allowed: z.boolean(), version: editedVersion }),
  output: nothing,
  errors: OWNER_ERRORS,
  makesStale: [listStores],
});
