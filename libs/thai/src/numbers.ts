import { parseAmount } from './amount';
import { cleanTyped } from './typed-text';

/** A whole number from zero up, with or without commas. */
export function parseWhole(text: string): number | null {
  const digits = cleanTyped(text).replace(/,(?=\d{3})/g, '');
  return /^\d{1,15}$/.test(digits) ? Number(digits) : null;
}

/** As `parseAmount`, for a limit or a rate, which may be zero. */
export function parseAmountOrZero(text: string): number | null {
  return /^0+(\.0*)?$/.test(cleanTyped(text)) ? 0 : parseAmount(text);
}
