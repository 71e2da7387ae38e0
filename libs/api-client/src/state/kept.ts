import { HOUR_MS } from '@krapao/thai';
import { useCallback, useState } from 'react';
import { secureStorage, STORAGE_KEYS } from './secure-storage';

const LIFETIME_MS = 12 * HOUR_MS;

const keyOf = (name: string): string => `${STORAGE_KEYS.storePrefix}kept.${name}`;

/** What `keep` was last given under this name, unless its time is up. */
export function kept<Value>(name: string): Value | undefined {
  const [until = 0, value] = JSON.parse(secureStorage.getItem(keyOf(name)) ?? '[]') as [
    number?,
    Value?,
  ];
  return until > Date.now() ? value : undefined;
}

/**
 * Keeps a value through a reload and the end of a session, until the member logs out or the LINE
 * account changes. `undefined` forgets it. Never give it a PIN, a password or an identity number.
 */
export function keep(name: string, value: unknown, lifetimeMs = LIFETIME_MS): void {
  if (value === undefined) secureStorage.removeItem(keyOf(name));
  else secureStorage.setItem(keyOf(name), JSON.stringify([Date.now() + lifetimeMs, value]));
}

/** Like `useState`, for the step of a flow and whatever else must outlast a reload. See `keep`. */
export function useKept<Value>(
  name: string,
  lifetimeMs?: number,
): [Value | undefined, (value: Value | undefined) => void] {
  const [state, setState] = useState(() => ({ name, value: kept<Value>(name) }));
  const change = useCallback(
    (value: Value | undefined) => {
      keep(name, value, lifetimeMs);
      setState({ name, value });
    },
    [name, lifetimeMs],
  );
  if (state.name !== name) setState({ name, value: kept<Value>(name) });
  return [state.name === name ? state.value : undefined, change];
}
