import type { Asset } from '@krapao/ledger';
import type { Claim } from './schema';

type Terms = Pick<Claim, 'asset' | 'rate'>;

// Reported points may have become baht. Both directions round down, so a hold is never worth more than was traced.

/** What an amount of some asset counts for, in the claim's own. */
export const worthOf = (asset: Asset, amount: number, claim: Terms): number =>
  asset === claim.asset ? amount : Math.floor((amount * 100) / claim.rate);

export const amountIn = (asset: Asset, worth: number, claim: Terms): number =>
  asset === claim.asset ? worth : Math.floor((worth * claim.rate) / 100);

export const worthOfAll = (parts: readonly { worth: number }[]): number =>
  parts.reduce((sum, { worth }) => sum + worth, 0);
