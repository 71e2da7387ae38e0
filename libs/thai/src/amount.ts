import { cleanTyped } from './typed-text';

const AMOUNT =
  /^(?:฿|thb)? ?([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(\d{0,2}))? ?(?:\.?-)? ?(?:บาทถ้วน|บาท|บ\.?|฿|baht|thb)?$/i;

/** A positive amount in hundredths (satang). It never passes through a fraction. */
export function parseAmount(text: string): number | null {
  const match = AMOUNT.exec(cleanTyped(text));
  if (!match) return null;
  const [, whole = '', fraction = ''] = match;
  const amount = Number(whole.replaceAll(',', '') + fraction.padEnd(2, '0'));
  return amount > 0 && Number.isSafeInteger(amount) ? amount : null;
}

/** `125050` as `1,250.50`. */
export function formatHundredths(hundredths: number): string {
  const digits = String(Math.abs(hundredths)).padStart(3, '0');
  const whole = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${hundredths < 0 ? '-' : ''}${whole}.${digits.slice(-2)}`;
}

/** `125050` as `฿1,250.50`. */
export function formatBaht(satang: number): string {
  return `${satang < 0 ? '-' : ''}฿${formatHundredths(Math.abs(satang))}`;
}
