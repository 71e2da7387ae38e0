import type { Queryable } from '@krapao/db';
import type { Basket, Coupons } from '@krapao/payments/server';
import type { Store } from './schema';

export interface PosPorts {
  coupons?: Coupons;
  /** What a member has earned as their owners' recommender, by store id. */
  bonusByStore?(db: Queryable, memberId: string): Promise<Map<string, number>>;
  /** Whether a member's card holds more than its largest balance. */
  isCardOverLimit?(db: Queryable, memberId: string): Promise<boolean>;
}

export const basketAt = ({ id }: Store, goodsSatang: number): Basket => ({
  storeId: id,
  goodsSatang,
  deliverySatang: 0,
});
