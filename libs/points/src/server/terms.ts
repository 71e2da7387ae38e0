import type { Queryable } from '@krapao/db';
import { readSatangPerPoint } from './accounts';
import { firesOn, plansAt } from './plans/plans-at';

/** What a catalogue shows of points. The port of `shop`. */
export async function pointsTerms(
  db: Queryable,
): Promise<{ satangPerPoint: number; cashbackBasisPoints: number }> {
  const cashbackBasisPoints = (await plansAt(db, db.now()))
    .filter(({ trigger, receiver }) => receiver === 'buyer' && firesOn(trigger, 'shop_goods'))
    .reduce((sum, { rateBasisPoints }) => sum + rateBasisPoints, 0);
  return { satangPerPoint: await readSatangPerPoint(db), cashbackBasisPoints };
}
