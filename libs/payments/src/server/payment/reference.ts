import { randomReference } from '@krapao/keys';

/** At most 20 characters of A–Z and 0–9, which is what both providers accept. */
export const newReference = (prefix: string): string =>
  prefix + randomReference(Math.min(15, 20 - prefix.length));
