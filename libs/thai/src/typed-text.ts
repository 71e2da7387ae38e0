const THAI_ZERO = 0x0e50;
const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Evens out what keyboards and pasting add: Thai and full-width digits, invisible direction marks,
 * odd dashes and spaces. NFKC would do some of this, but it also splits the vowel ำ.
 */
export function cleanTyped(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - THAI_ZERO))
    .replace(/[\uff01-\uff5e]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
    )
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A number of exactly `length` digits, however it was grouped. */
export function parseDigits(text: string, length: number): string | null {
  const digits = cleanTyped(text).replace(/[ .-]/g, '');
  return digits.length === length && /^\d+$/.test(digits) ? digits : null;
}
