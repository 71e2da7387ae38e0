import { secureStorage, STORAGE_KEYS } from '@krapao/api-client';
import { routeOf } from './redirect';
import { liff } from './sdk';

const RENEWED_AT = 'line.renewedAt';
const LOOP_WINDOW_MS = 120_000;

export const lineIdToken = (): string | null => liff.getIDToken();
export const lineAccessToken = (): string | null => liff.getAccessToken();
export const lineUserId = (): string => secureStorage.getItem(STORAGE_KEYS.lineUserId) ?? '';

/** Leaves for LINE's login, and comes back to the same route. */
export function logInToLine(): void {
  liff.login({ redirectUri: location.origin + routeOf(location.href) });
}

export function logInToLineAgain(): void {
  liff.logout();
  if (liff.isInClient()) location.reload();
  else logInToLine();
}

/**
 * An ID token dies after an hour, and a reload keeps the dead one. Gives false where a new login
 * cannot help: inside LINE, which must reopen the app, or when one was just tried.
 */
export function renewLineLogin(): boolean {
  const sinceLast = Math.abs(Date.now() - Number(sessionStorage.getItem(RENEWED_AT)));
  if (liff.isInClient() || sinceLast < LOOP_WINDOW_MS) return false;
  sessionStorage.setItem(RENEWED_AT, String(Date.now()));
  logInToLineAgain();
  return true;
}
