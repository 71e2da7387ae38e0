import { randomReference } from '@krapao/keys';
import { bangkokDay } from '@krapao/thai';

/** The day and 70 random bits: 20 characters of A–Z and 0–9, which is what banks accept. */
export function newReference(at: Date): string {
  return bangkokDay(at).slice(2).replaceAll('-', '') + randomReference(14);
}
