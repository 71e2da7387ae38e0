import { STORAGE_KEY_HEX, STORAGE_MARK as MARK } from '@krapao/protocol';
import Hex from 'crypto-js/enc-hex';
import { decrypt, encrypt } from '../wire/cipher';

export { STORAGE_KEYS } from '@krapao/protocol';

const KEY = Hex.parse(STORAGE_KEY_HEX);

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
