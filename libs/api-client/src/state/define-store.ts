import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { secureStorage, STORAGE_KEYS } from './secure-storage';
import { onSessionEnd } from './session';

export type Store<State> = UseBoundStore<StoreApi<State>>;

/**
 * A Zustand store that empties when the session ends. With `persistAs` it outlasts a reload and a
 * 401, until the member logs out. So a PIN, CVV or identity document never goes into such a store.
 */
export function defineStore<State extends object>(
  initial: State,
  options: { persistAs?: string; inMemoryOnly?: (keyof State)[] } = {},
): Store<State> {
  const { persistAs, inMemoryOnly = [] } = options;
  const name = STORAGE_KEYS.storePrefix + persistAs;
  const store: Store<State> = persistAs
    ? create<State>()(
        persist(() => initial, {
          name,
          storage: createJSONStorage(() => secureStorage),
          partialize: (state) =>
            Object.fromEntries(
              Object.entries(state).filter(([key]) => !inMemoryOnly.includes(key as keyof State)),
            ),
        }),
      )
    : create<State>(() => initial);
  onSessionEnd(() => {
    const stored = persistAs && secureStorage.getItem(name);
    store.setState(stored ? { ...initial, ...JSON.parse(stored).state } : initial, true);
  });
  return store;
}
