import { randomBytes, randomInt } from 'node:crypto';

export function randomText(length: number, alphabet: string): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}

export function randomDigits(length: number): string {
  return randomText(length, '0123456789');
}

/** 256 bits, safe in a URL or a header. */
export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}
