import type { Keys } from '@krapao/keys';
import type { Member } from './read-member';

/** The number is in its clean form, as `parseCitizenId` or `parsePassport` gives it. */
export interface Identity {
  kind: 'citizen' | 'passport';
  number: string;
}

export function identityHashOf(keys: Keys, { kind, number }: Identity): string {
  return keys.hash('identity', `${kind}:${number}`);
}

export function sealIdentity(
  keys: Keys,
  identity: Identity,
): Pick<Member, 'identityKind' | 'identityHash' | 'identityEncrypted'> {
  return {
    identityKind: identity.kind,
    identityHash: identityHashOf(keys, identity),
    identityEncrypted: keys.encrypt('identity', identity.number),
  };
}

/** Never log it. Showing it to staff is audited. */
export function revealIdentity(
  keys: Keys,
  { identityKind: kind, identityEncrypted }: Member,
): Identity | null {
  return kind && identityEncrypted
    ? { kind, number: keys.decrypt('identity', identityEncrypted) }
    : null;
}

/** What is kept of a deleted member's number. */
export function mobileHashOf(keys: Keys, mobile: string): string {
  return keys.hash('mobile', mobile);
}
