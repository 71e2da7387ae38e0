import { secureStorage, STORAGE_KEYS } from '@krapao/api-client';

/** The session, preferences and unsettled payments have keys of their own, and stay. */
export function clearCache(): void {
  for (const key of secureStorage.keys()) {
    if (key.startsWith(STORAGE_KEYS.storePrefix)) secureStorage.removeItem(key);
  }
}
