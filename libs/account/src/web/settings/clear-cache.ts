import { secureStorage, STORAGE_KEYS } from '@krapao/api-client';

/** Its idempotency key is the only way to learn whether that payment went through. */
function isUnsettledDraft(key: string): boolean {
  try {
    const stored = JSON.parse(secureStorage.getItem(key) ?? '') as { state: { unsettled?: true } };
    return stored.state.unsettled === true;
  } catch {
    return false;
  }
}

/** Drops what the libraries' stores have saved. The session and preferences have keys of their own. */
export function clearCache(): void {
  for (const key of secureStorage.keys()) {
    if (key.startsWith(STORAGE_KEYS.storePrefix) && !isUnsettledDraft(key)) {
      secureStorage.removeItem(key);
    }
  }
}
