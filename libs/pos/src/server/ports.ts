import type { Db, Queryable, Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import type { Basket, CardSource, Coupons, Payments, PointsSource } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import type { StoreMoney } from '../contract/money';
import type { RunningOffer } from '../contract/offer-posters';
import type { Store } from './schema';
import type { Resolver } from './webhooks/address';

/** Withdrawals from the owner's card. One that is `agreed` is under their standing order. */
interface Payouts {
  read(
    db: Queryable,
    memberId: string,
  ): Promise<{ accounts: StoreMoney['accounts']; minimumSatang: number; feeSatang: number }>;
  send(
    tx: Tx,
    order: { memberId: string; accountId: string; amountSatang: number; agreed: boolean },
  ): Promise<string>;
}

/** A store's own offers, and the items that it hands over. */
interface StoreLoyalty {
  /** In words, by store id. */
  offersAt(db: Queryable, storeIds: string[]): Promise<Map<string, Localized[]>>;
  runningOffers(db: Queryable, storeId: string): Promise<RunningOffer[]>;
  /** Counts a cash sale on that store's own stamp card, and nowhere else. */
  stamp(
    tx: Tx,
    sale: { id: string; storeId: string; memberId: string; satang: number },
  ): Promise<void>;
  unstamp(tx: Tx, saleId: string): Promise<void>;
  /** `within` runs first in its transaction, and may refuse. */
  burn(
    db: Db,
    order: { code: string; storeIds: string[]; staffIds: [string, ...string[]] },
    within: (tx: Tx) => Promise<unknown>,
  ): Promise<{ name: Localized }>;
}

/** Each is left out where its domain is not running. */
export interface PosPorts {
  card?: CardSource;
  points?: PointsSource;
  payouts?: Payouts;
  loyalty?: StoreLoyalty;
  /** In place of DNS, for tests of webhooks. */
  resolve?: Resolver;
  coupons?: Coupons;
  /** What a member has earned as their owners' recommender, by store id. */
  bonusByStore?(db: Queryable, memberId: string): Promise<Map<string, number>>;
  /** What more a member's card may take. It is negative past its largest balance. */
  roomOnCard?(db: Queryable, memberId: string): Promise<number>;
}

export interface PosContext extends PosPorts, Platform {
  payments: Payments;
}

export const basketAt = ({ id }: Store, goodsSatang: number): Basket => ({
  storeId: id,
  goodsSatang,
  deliverySatang: 0,
});
