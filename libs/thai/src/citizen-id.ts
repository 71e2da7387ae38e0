import { parseDigits } from './typed-text';

function hasValidCheckDigit(id: string): boolean {
  const sum = [...id.slice(0, 12)].reduce((total, digit, i) => total + Number(digit) * (13 - i), 0);
  return (11 - (sum % 11)) % 10 === Number(id[12]);
}

/** A person's or a company's 13 digits. A company's begin with 0. */
export function parseTaxId(text: string): string | null {
  const id = parseDigits(text, 13);
  return id && /^[0-8]/.test(id) && hasValidCheckDigit(id) ? id : null;
}

export function parseCitizenId(text: string): string | null {
  const id = parseTaxId(text);
  return id?.startsWith('0') ? null : id;
}
