import { randomText } from '@krapao/keys';
import { bangkokDay } from '@krapao/thai';

// Without I, L, O and U, which are misread over the phone.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** The day and 70 random bits: 20 characters of A–Z and 0–9, which is what banks accept. */
export function newReference(at: Date): string {
  return bangkokDay(at).slice(2).replaceAll('-', '') + randomText(14, ALPHABET);
}
