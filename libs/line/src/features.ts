import type { AppLink } from '@krapao/protocol';
import { liff } from './sdk';

/** The scopes to turn on for the LIFF app in LINE's console. */
export const LINE_PERMISSIONS = ['profile', 'chat_message.write', 'openid', 'email'] as const;

export async function hasPermission(
  permission: (typeof LINE_PERMISSIONS)[number],
): Promise<boolean> {
  try {
    return (await liff.permission.query(permission)).state === 'granted';
  } catch {
    return false;
  }
}

/** Whether our LINE messages reach this account. Null where LINE will not say. */
export async function isFriend(): Promise<boolean | null> {
  try {
    return (await liff.getFriendship()).friendFlag;
  } catch {
    return null;
  }
}

/** A link to one of our routes that opens inside LINE, or failing that, in a browser. */
export async function permanentLink(route: AppLink): Promise<string> {
  const url = location.origin + route;
  try {
    return await liff.permanentLink.createUrlBy(url);
  } catch {
    return url;
  }
}

/** Gives null when the member closes the scanner, and `unavailable` where ours must be used. */
export async function scanWithLine(): Promise<{ value: string | null } | 'unavailable'> {
  try {
    return liff.isInClient() && liff.isApiAvailable('scanCodeV2')
      ? await liff.scanCodeV2()
      : 'unavailable';
  } catch {
    return 'unavailable';
  }
}

/** Opens a file's link where it can be saved: LINE's own browser cannot download. */
export function openExternal(url: string): void {
  if (liff.isInClient()) liff.openWindow({ url, external: true });
  else location.assign(url);
}

/** Whether this is LINE's own browser. It needs no login. */
export const isInLine = (): boolean => liff.isInClient();
