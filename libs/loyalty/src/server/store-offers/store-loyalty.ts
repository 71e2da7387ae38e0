import type { Db, Queryable, Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import type { Localized } from '@krapao/protocol';
import { burnItem, type BurnOrder } from '../coupons/burn-item';
import { runningAt, wordsOf } from './rows';
import { restamp, stampAtStore } from './stamps';

interface StoreLoyalty {
  offersAt(db: Queryable, storeIds: string[]): Promise<Map<string, Localized[]>>;
  runningOffers(
    db: Queryable,
    storeId: string,
  ): Promise<{ offerId: number; words: Localized; lastDay: string }[]>;
  stamp: typeof stampAtStore;
  unstamp(tx: Tx, saleId: string): Promise<void>;
  burn(
    db: Db,
    order: BurnOrder,
    within: (tx: Tx) => Promise<unknown>,
  ): Promise<{ name: Localized }>;
}

/** The port of `pos`. */
export const storeLoyalty = ({ keys }: Pick<Platform, 'keys'>): StoreLoyalty => ({
  async offersAt(db, storeIds) {
    const running = await runningAt(db, storeIds);
    const at = (id: string): Localized[] =>
      running.filter(({ coupon }) => coupon.ownStoreId === id).map(wordsOf);
    return new Map(storeIds.map((id) => [id, at(id)]));
  },
  runningOffers: async (db, storeId) =>
    (await runningAt(db, [storeId])).map((offer) => ({
      offerId: offer.coupon.id,
      words: wordsOf(offer),
      lastDay: offer.coupon.lastDay ?? '',
    })),
  stamp: stampAtStore,
  unstamp: (tx, saleId) => restamp(tx, saleId, 0),
  burn: (db, order, within) => burnItem(db, keys, order, within),
});
