import { maskNumber, parseDigits } from '@krapao/thai';

export function luhnCheckDigit(digits: string): string {
  const sum = [...digits].reverse().reduce((total, digit, index) => {
    const weighted = Number(digit) * (index % 2 === 0 ? 2 : 1);
    return total + (weighted > 9 ? weighted - 9 : weighted);
  }, 0);
  return String((10 - (sum % 10)) % 10);
}

/** Sixteen digits with a right check digit, however they were typed. */
export function parseCardNo(text: string): string | null {
  const digits = parseDigits(text, 16);
  return digits && digits.endsWith(luhnCheckDigit(digits.slice(0, -1))) ? digits : null;
}

export function formatCardNo(cardNo: string): string {
  return cardNo.replace(/(.{4})(?=.)/g, '$1 ');
}

export function maskCardNo(cardNo: string): string {
  return maskNumber(cardNo);
}
