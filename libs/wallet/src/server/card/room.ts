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

/** The port of `pos`, which asks under the card's lock. */
export async function roomOnCardOf(db: Queryable, memberId: string): Promise<number> {
  const card = await findCard(db, memberId);
  return card ? roomOn(db, card, (await readAccount(db, card.accountId)).balance) : 0;
}
