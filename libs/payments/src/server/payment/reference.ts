import { randomText } from '@krapao/keys';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** At most 20 characters of A–Z and 0–9, which is what both providers accept. */
export const newReference = (prefix: string): string =>
  prefix + randomText(Math.min(15, 20 - prefix.length), ALPHABET);
