import type { Keys } from '@krapao/keys';

const PURPOSE = 'shop-party';

export const seal = (keys: Keys, party: object): string =>
  keys.encrypt(PURPOSE, JSON.stringify(party));

export const unseal = <Party>(keys: Keys, sealed: string): Party =>
  JSON.parse(keys.decrypt(PURPOSE, sealed)) as Party;
