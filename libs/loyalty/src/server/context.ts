import type { Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { Payments, SaleCategory } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';

/** Each is left out where its domain is not running. */
export interface LoyaltyPorts {
  /** The value of a point, and the buyer's own bonus, which a multiplier multiplies. */
  pointsTerms?(db: Queryable, category: SaleCategory): Promise<PointsTerms>;
  categories?: {
    list(db: Queryable): Promise<{ id: number; name: Localized }[]>;
    /** Takes and gives SQL: the share of an order, from 0 to 1, that is in an array of categories. */
    shareOfOrder(sellerRef: string, categoryIds: string): string;
  };
  /** By id, or else among those that can sell. */
  findStores?(
    db: Queryable,
    which: { ids?: string[]; search?: string; sellingFor?: string },
  ): Promise<{ id: string; name: string }[]>;
  giveCredit?(tx: Tx, memberId: string, hundredths: number, source: string): Promise<void>;
}

export interface PointsTerms {
  satangPerPoint: number;
  cashbackBasisPoints: number;
}

export interface Context extends LoyaltyPorts {
  keys: Keys;
  payments: Payments;
}

export async function readPointsTerms(
  db: Queryable,
  ports: LoyaltyPorts,
  category: SaleCategory = 'shop_goods',
): Promise<PointsTerms> {
  return (
    (await ports.pointsTerms?.(db, category)) ?? { satangPerPoint: 100, cashbackBasisPoints: 0 }
  );
}

/** The sellers whose payments count as spend. */
export const spendSellers = ({ payments }: Context): string[] =>
  payments.kindsOf('shop_goods', 'store_payment');

export async function storeNames(
  db: Queryable,
  ports: LoyaltyPorts,
  ids: string[],
): Promise<Map<string, string>> {
  const found = ids.length > 0 ? await ports.findStores?.(db, { ids: [...new Set(ids)] }) : [];
  return new Map(found?.map(({ id, name }) => [id, name]));
}
