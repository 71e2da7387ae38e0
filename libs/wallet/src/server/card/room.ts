import type { Queryable } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import { incomingSatang } from '@krapao/payments/server';
import { readSetting } from '@krapao/settings';
import { walletSettings } from '../settings';
import { findCard, type Card } from './find-card';

/** What more a card may take, once the top-ups that are waiting have been paid. It may be negative. */
export async function roomOn(db: Queryable, { memberId }: Card, balance: number): Promise<number> {
  const limit = await readSetting(db, walletSettings.balanceLimit);
  return limit - balance - (await incomingSatang(db, memberId));
}

/** The port of `pos`, which asks once a sale is posted, and so under the card's lock. */
export async function isCardOverLimit(db: Queryable, memberId: string): Promise<boolean> {
  const card = await findCard(db, memberId);
  if (!card) return false;
  return (await roomOn(db, card, (await readAccount(db, card.accountId)).balance)) < 0;
}
