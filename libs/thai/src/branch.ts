import { cleanTyped } from './typed-text';

/** The branch number that a tax document gives a head office. */
export const HEAD_OFFICE = '00000';

/** Five digits, of which people leave out the leading zeros. */
export function parseBranch(typed: string): string | null {
  const digits = cleanTyped(typed).replace(/^(?:สาขา(?:ที่)?|branch) ?/i, '');
  return /^\d{1,5}$/.test(digits) ? digits.padStart(5, '0') : null;
}
