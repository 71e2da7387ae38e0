import type { Queryable } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import type { PaymentFacts } from '@krapao/payments/server';
import { findAccount, readSatangPerPoint } from './accounts';
import { bonusOn } from './amounts';
import { earningPart } from './bonuses/follow-payment';
import { firesOn, plansAt } from './plans/plans-at';

/** The buyer's own bonus on a sale, by the terms of its time. The port of `inbox`, for a receipt. */
export async function pointsEarnedOn(
  db: Queryable,
  sale: Pick<PaymentFacts, 'category' | 'bonusSatang' | 'pointsSatang'>,
  at: Date,
): Promise<number> {
  const satangPerPoint = await readSatangPerPoint(db);
  return (await plansAt(db, at))
    .filter(({ trigger, receiver }) => receiver === 'buyer' && firesOn(trigger, sale.category))
    .reduce(
      (sum, { rateBasisPoints }) =>
        sum + bonusOn(earningPart(sale), { rateBasisPoints, satangPerPoint }),
      0,
    );
}

/** In hundredths. The port of `inbox`, for the chat. */
export async function usablePoints(db: Queryable, memberId: string): Promise<number> {
  const wallet = await findAccount(db, memberId, 'wallet');
  return wallet ? (await readAccount(db, wallet.id)).available : 0;
}
