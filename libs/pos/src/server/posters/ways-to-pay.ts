import type { Queryable } from '@krapao/db';
import type { Payments } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import { takesOnlyPoints } from '../pay/sell';
import type { Store } from '../schema';
import { t } from '../texts';

/** A poster must not promise the card where the store cannot take it. */
export async function waysToPay(
  db: Queryable,
  payments: Payments,
  store: Store,
): Promise<Localized> {
  return t((await takesOnlyPoints(db, payments, store)) ? 'poster.payByPoints' : 'poster.payBy');
}
