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

let lapsed = false;

/** Whether the last session was ended by the server, and not by its owner. */
export const hasLapsed = (): boolean => lapsed;

export const sessionToken = (): string | null => useToken.getState().token;
export const hasSession = (): boolean => sessionToken() !== null;

export function useHasSession(): boolean {
  return useToken(({ token }) => token !== null);
}

export function startSession(token: string): void {
  lapsed = false;
  secureStorage.setItem(TOKEN_KEY, token);
  for (const listener of startListeners) listener();
  useToken.setState({ token });
}

export function onSessionStart(listener: () => void): void {
  startListeners.add(listener);
}

/** Gives the way to stop listening. */
export function onSessionEnd(listener: () => void): () => void {
  endListeners.add(listener);
  return () => void endListeners.delete(listener);
}

async function deleteDatabases(keepsDrafts: boolean): Promise<void> {
  for (const { name } of await indexedDB.databases()) {
    if (name && !(keepsDrafts && name.startsWith(STORAGE_KEYS.storePrefix)))
      indexedDB.deleteDatabase(name);
  }
}

function forgetDrafts(): void {
  for (const key of isConsole ? [] : secureStorage.keys()) {
    if (key.startsWith(STORAGE_KEYS.storePrefix)) secureStorage.removeItem(key);
  }
}

/** Logs out: empties every store, including those whose code has not been loaded. */
export function endSession(): void {
  forgetDrafts();
  lapsed = false;
  forgetSession();
  // A store that has just been emptied has written that down.
  forgetDrafts();
}

/** After a 401. Stored drafts wait for the next login, and another LINE account's start ends them. */
export function lapseSession(): void {
  lapsed = true;
  forgetSession();
}

function forgetSession(): void {
  secureStorage.removeItem(TOKEN_KEY);
  useToken.setState({ token: null });
  for (const listener of endListeners) listener();
  if (isConsole) return;
  // A browser that forbids storage has kept nothing.
  deleteDatabases(lapsed).catch(() => undefined);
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
