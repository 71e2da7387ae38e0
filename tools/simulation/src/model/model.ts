import type { Asset } from '@krapao/ledger';

/** Whose balance changes, and by how much. Legs of one holder and asset add up. */
export type Leg = [holder: string, asset: Asset, amount: number];

/** Our accounts that a provider keeps a book of too. Nothing is owed at the end, so `refunds-owed` is in neither. */
export const WITH_PROVIDERS = [
  'provider-scb',
  'provider-2c2p',
  '2c2p-payouts',
  'bills-prepaid',
  'refunds-owed',
];

/** Beside members', these are the accounts that the model follows. */
export const WATCHED = [
  ...WITH_PROVIDERS,
  'fee-income',
  'bank-transfers',
  'chargeback-losses',
  'unclaimed-funds',
];
/** Any owner who is not a member. */
export const POOL = 'pool';
export const oldPointsOf = (memberId: string): string => `${memberId} old`;

export const storeBalanceOf = (ownerId: string): string => `${ownerId} store-balance`;
export const storeFundOf = (ownerId: string): string => `${ownerId} store-fund`;
export const promoOf = (memberId: string): string => `${memberId} promo`;

/** A journal is known by as much as the caller was told. */
export interface Identity {
  reason: string;
  reference?: string;
  source?: string;
}

export interface Entry extends Identity {
  legs: Leg[];
}

/** What the ledger must hold, worked out from the rules and from what callers were told. */
export class Model {
  readonly journals: Entry[] = [];
  /** Only their totals are certain, since two refunds of a payment may be taken back as one. */
  readonly takenBack: Leg[] = [];
  /** Of each bill or top-up that was delivered, the part that is our own sale. */
  readonly billFees: number[] = [];
  /** What can be known only once everything has come to rest. */
  readonly afterwards: (() => Promise<void>)[] = [];

  expect(identity: Identity, legs: Leg[]): void {
    if (totalsOf(legs).size > 0) this.journals.push({ ...identity, legs });
  }
}

export function totalsOf(legs: Iterable<Leg>): Map<string, number> {
  const totals = new Map<string, number>();
  for (const [holder, asset, amount] of legs) {
    const key = `${holder} ${asset}`;
    const total = (totals.get(key) ?? 0) + amount;
    if (total === 0) totals.delete(key);
    else totals.set(key, total);
  }
  return totals;
}

export const opposite = (legs: Leg[]): Leg[] =>
  legs.map(([holder, asset, amount]) => [holder, asset, -amount]);
