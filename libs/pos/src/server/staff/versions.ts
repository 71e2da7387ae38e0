import { defineVersions } from '@krapao/staff/server';
import type { stores } from '../schema';

/** Of what staff set. A store's `revision` is of what its owner does. */
export const storeVersions = defineVersions((store: typeof stores.$inferSelect) => [
  store.dailyLimitSatang,
  store.suspension,
  store.onlineSales,
  store.returnUrl,
]);
