import Hex from 'crypto-js/enc-hex';
import { decrypt, encrypt } from '../wire/cipher';

export const STORAGE_KEYS = {
  sessionToken: 'token_g',
  staffToken: 'token_s',
  lineUserId: 'token',
  os: 'OS',
  language: 'language',
  camera: 'camera',
  storePrefix: 'store.',
  unsettledPrefix: 'unsettled.',
} as const;

// The key ships to every browser, so this only obscures. Changing it loses what members stored.
const KEY = Hex.parse('02d61e72c28bc13046c7454595344bd3e1f1f4d5cda65b3a02bb83d89a09db55');
const MARK = 'v1:';

function orElse<T>(fallback: T, work: () => T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}

/** Local storage, encrypted. Where it is full, blocked or damaged, a value reads as missing. */
export const secureStorage = {
  getItem: (key: string): string | null =>
    orElse(null, () => {
      const stored = localStorage.getItem(key);
      const text = stored ? decrypt(stored, KEY) : '';
      return text.startsWith(MARK) ? text.slice(MARK.length) : null;
    }),
  setItem: (key: string, value: string): void =>
    orElse(undefined, () => localStorage.setItem(key, encrypt(MARK + value, KEY))),
  removeItem: (key: string): void => orElse(undefined, () => localStorage.removeItem(key)),
  keys: (): string[] => orElse([], () => Object.keys(localStorage)),
};
