import type { Queryable } from '@krapao/db';
import type { SaleCategory } from '@krapao/payments/server';
import { readSatangPerPoint } from './accounts';
import { firesOn, plansAt } from './plans/plans-at';

/** What a catalogue shows of points. The port of `shop` and `loyalty`. */
export async function pointsTerms(
  db: Queryable,
  category: SaleCategory = 'shop_goods',
): Promise<{ satangPerPoint: number; cashbackBasisPoints: number }> {
  const cashbackBasisPoints = (await plansAt(db, db.now()))
    .filter(({ trigger, receiver }) => receiver === 'buyer' && firesOn(trigger, category))
    .reduce((sum, { rateBasisPoints }) => sum + rateBasisPoints, 0);
  return { satangPerPoint: await readSatangPerPoint(db), cashbackBasisPoints };
}
