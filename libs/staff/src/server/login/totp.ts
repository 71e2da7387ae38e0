import type { Keys } from '@krapao/keys';
import { currentBrand } from '@krapao/texts';
import { parseDigits } from '@krapao/thai';
import { Secret, TOTP } from 'otpauth';

export const TOTP_PURPOSE = 'staff-totp';

export const TOTP_STEP_MS = 30_000;

export const newTotpKey = (): string => new Secret({ size: 20 }).base32;
export const sealTotpKey = (keys: Keys, key: string): string => keys.encrypt(TOTP_PURPOSE, key);
export const openTotpKey = (keys: Keys, sealed: string): string =>
  keys.decrypt(TOTP_PURPOSE, sealed);

export function totpUri(secret: string, username: string): string {
  return new TOTP({ secret, issuer: currentBrand().name.en, label: username }).toString();
}

export function totpCode(secret: string, at: Date): string {
  return new TOTP({ secret }).generate({ timestamp: at.getTime() });
}

/** The step that a typed code belongs to, or null. A phone's clock may be one step out. */
export function stepOfCode(secret: string, typed: string, now: Date): number | null {
  const token = parseDigits(typed, 6);
  if (!token) return null;
  const offset = new TOTP({ secret }).validate({ token, timestamp: now.getTime(), window: 1 });
  return offset === null ? null : Math.floor(now.getTime() / TOTP_STEP_MS) + offset;
}
