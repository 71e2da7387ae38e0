import { randomBytes, randomInt } from 'node:crypto';

export function randomText(length: number, alphabet: string): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}

export function randomDigits(length: number): string {
  return randomText(length, '0123456789');
}

/** For a member to read and type: capitals and digits, without I, O, 0 and 1. */
export function randomCode(length: number): string {
  return randomText(length, 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789');
}

/** For a bank, or to be read over the phone: digits and capitals, without I, L, O and U. */
export function randomReference(length: number): string {
  return randomText(length, '0123456789ABCDEFGHJKMNPQRSTVWXYZ');
}

/** 256 bits, safe in a URL or a header. */
export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}
