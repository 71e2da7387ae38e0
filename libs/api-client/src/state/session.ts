import { create } from 'zustand';
import { secureStorage, STORAGE_KEYS } from './secure-storage';

// The console shares the member app's origin, and so its storage, but not its session.
const isConsole = /^\/console(\/|$)/.test(location.pathname);
const TOKEN_KEY = isConsole ? STORAGE_KEYS.staffToken : STORAGE_KEYS.sessionToken;

const useToken = create<{ token: string | null }>(() => ({
  token: secureStorage.getItem(TOKEN_KEY),
}));
const startListeners = new Set<() => void>();
const endListeners = new Set<() => void>();

export const sessionToken = (): string | null => useToken.getState().token;
export const hasSession = (): boolean => sessionToken() !== null;

export function useHasSession(): boolean {
  return useToken(({ token }) => token !== null);
}

export function startSession(token: string): void {
  secureStorage.setItem(TOKEN_KEY, token);
  for (const listener of startListeners) listener();
  useToken.setState({ token });
}

export function onSessionStart(listener: () => void): void {
  startListeners.add(listener);
}

export function onSessionEnd(listener: () => void): void {
  endListeners.add(listener);
}

async function deleteDatabases(): Promise<void> {
  for (const { name } of await indexedDB.databases()) if (name) indexedDB.deleteDatabase(name);
}

/** Forgets the token and empties every store and database, including those whose code has not been loaded. */
export function endSession(): void {
  secureStorage.removeItem(TOKEN_KEY);
  useToken.setState({ token: null });
  for (const listener of endListeners) listener();
  if (isConsole) return;
  for (const key of secureStorage.keys()) {
    if (key.startsWith(STORAGE_KEYS.storePrefix)) secureStorage.removeItem(key);
  }
  // A browser that forbids storage has kept nothing.
  deleteDatabases().catch(() => undefined);
}

// Another tab logged in or out. What this one has in memory may be another member's.
addEventListener('storage', ({ key }) => {
  if (key !== null && key !== TOKEN_KEY) return;
  const token = secureStorage.getItem(TOKEN_KEY);
  if (token === sessionToken()) return;
  useToken.setState({ token });
  for (const listener of endListeners) listener();
  if (token) for (const listener of startListeners) listener();
});
