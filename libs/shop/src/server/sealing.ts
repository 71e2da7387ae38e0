import type { Keys } from '@krapao/keys';

export const PARTY_PURPOSE = 'shop-party';

export const seal = (keys: Keys, party: object): string =>
  keys.encrypt(PARTY_PURPOSE, JSON.stringify(party));

export const unseal = <Party>(keys: Keys, sealed: string): Party =>
  JSON.parse(keys.decrypt(PARTY_PURPOSE, sealed)) as Party;
