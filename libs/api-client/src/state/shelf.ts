import { STORAGE_KEYS } from './secure-storage';

// Named by its first use, and what that stored must still open.
const STORE = 'photos';

export interface Shelf<Value> {
  /** Replaces all that is on it. */
  fill(entries: Iterable<[key: string, value: Value]>): Promise<unknown>;
  /** Gives those of these keys that it has. */
  read(keys: string[]): Promise<Map<string, Value>>;
}

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Keeps files through a reload, in IndexedDB. It is emptied when the session ends, or for a `draft`
 * when the member logs out. Where storage is full or forbidden it keeps nothing.
 */
export function defineShelf<Value>(name: string, { draft = false } = {}): Shelf<Value> {
  async function withStore(work: (store: () => IDBObjectStore) => Promise<unknown>): Promise<void> {
    const opening = indexedDB.open(draft ? STORAGE_KEYS.storePrefix + name : name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const db = await resultOf(opening);
    // A transaction for each file, so that those that fit are kept.
    await work(() => db.transaction(STORE, 'readwrite').objectStore(STORE)).finally(() =>
      db.close(),
    );
  }

  return {
    fill: (entries) =>
      withStore((store) =>
        Promise.all([
          resultOf(store().clear()),
          ...[...entries].map(([key, value]) => resultOf(store().put(value, key))),
        ]),
      ).catch(() => undefined),

    async read(keys) {
      const found = new Map<string, Value>();
      await withStore(async (store) => {
        for (const key of keys) {
          const value = (await resultOf(store().get(key))) as Value | undefined;
          if (value) found.set(key, value);
        }
      }).catch(() => undefined);
      return found;
    },
  };
}
