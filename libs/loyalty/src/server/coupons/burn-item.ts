import type { Db, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { paymentErrors } from '@krapao/payments/contract';
import type { Localized } from '@krapao/protocol';
import { loyaltyErrors } from '../../contract/errors';
import { recordUse } from './create-coupons';
import { isGoodAt, requireUsable } from './judge';
import { asGuess, findTicket, lockTicket } from './tickets';

export interface BurnOrder {
  code: string;
  /** It is burnt at the first of these that it is good for. */
  storeIds: string[];
  /** Whoever typed it, and then anyone else whose own code it must not be. */
  staffIds: [string, ...string[]];
}

/** `within` runs first in the transaction, and may refuse. */
export async function burnItem(
  db: Db,
  keys: Keys,
  { code, storeIds, staffIds }: BurnOrder,
  within?: (tx: Tx) => Promise<unknown>,
): Promise<{ name: Localized; storeId: string }> {
  // A batch's code must first be added by a member, so that its limit for one person holds.
  const { found, memberId } = await asGuess(db, staffIds[0], async () => {
    const ticket = await findTicket(db, code);
    const holderId = ticket?.single?.memberId;
    if (!holderId) throw paymentErrors.refusal('coupon_not_found');
    return { found: ticket, memberId: holderId };
  });
  if (staffIds.includes(memberId)) throw loyaltyErrors.refusal('own_code');
  const { coupon } = found;
  const storeId = storeIds.find((id) => coupon.kind === 'item' && isGoodAt(coupon, id));
  if (!storeId) throw paymentErrors.refusal('coupon_not_here');

  await db.transaction(async (tx) => {
    await within?.(tx);
    const ticket = await lockTicket(tx, found);
    await requireUsable(tx, keys, memberId, ticket);
    await recordUse(tx, ticket, { memberId, storeId, savingSatang: coupon.valueSatang });
  });
  return { name: coupon.name, storeId };
}
