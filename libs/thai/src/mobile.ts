import { cleanTyped } from './typed-text';

/** A Thai mobile number as its ten digits. */
export function parseMobile(text: string): string | null {
  const compact = cleanTyped(text).replace(/[ .()-]/g, '');
  // Nine digits must follow the prefix, so `660000000` is read as an 066 number without its zero.
  const match = /^(?:\+66|0066|66)?0?([689]\d{8})$/.exec(compact);
  return match ? `0${match[1]}` : null;
}

/** A masked number is grouped too. */
export function formatMobile(mobile: string): string {
  return mobile.replace(/^(0\d{2}|xxx)(\d{3}|xxx)(\d{4})$/, '$1-$2-$3');
}

/** Leaves only the last four digits. */
export function maskMobile(mobile: string): string {
  return mobile.slice(-4).padStart(mobile.length, 'x');
}
