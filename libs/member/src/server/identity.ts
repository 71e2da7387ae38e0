import type { Keys } from '@krapao/keys';
import { inArray, type SQL } from 'drizzle-orm';
import { FOREIGN_NATIONALITIES } from '../contract';
import type { Member } from './read-member';
import { members } from './schema';

export const IDENTITY_PURPOSE = 'identity';

/** The number is in its clean form, as `parseCitizenId` or `parsePassport` gives it. */
export interface Identity {
  kind: 'citizen' | 'passport';
  number: string;
  /** A passport's country: two countries may issue the same number. */
  nationality?: string;
}

export function identityHashOf(keys: Keys, { kind, number, nationality }: Identity): string {
  return keys.hash(
    'identity',
    kind === 'passport' ? `${kind}:${nationality}:${number}` : `${kind}:${number}`,
  );
}

/** A passport without its country matches that number of any country. */
export function hasIdentity(keys: Keys, identity: Identity): SQL {
  const isVague = identity.kind === 'passport' && !identity.nationality;
  const countries = isVague ? ['TH', ...FOREIGN_NATIONALITIES] : [identity.nationality];
  return inArray(
    members.identityHash,
    countries.map((nationality) => identityHashOf(keys, { ...identity, nationality })),
  );
}

export function sealIdentity(
  keys: Keys,
  identity: Identity,
): Pick<Member, 'identityKind' | 'identityHash' | 'identityEncrypted'> {
  return {
    identityKind: identity.kind,
    identityHash: identityHashOf(keys, identity),
    identityEncrypted: keys.encrypt(IDENTITY_PURPOSE, identity.number),
  };
}

/** Never log it. Showing it to staff is audited. */
export function revealIdentity(
  keys: Keys,
  { identityKind: kind, identityEncrypted }: Member,
): Identity | null {
  return kind && identityEncrypted
    ? { kind, number: keys.decrypt(IDENTITY_PURPOSE, identityEncrypted) }
    : null;
}

/** What is kept of a deleted member's number. */
export function mobileHashOf(keys: Keys, mobile: string): string {
  return keys.hash('mobile', mobile);
}
