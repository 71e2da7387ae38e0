import { randomBytes } from 'node:crypto';

/** Such as `ch_` and 96 random bits, so that it cannot be guessed. */
export const newId = (kind: string): string => `${kind}_${randomBytes(12).toString('hex')}`;
