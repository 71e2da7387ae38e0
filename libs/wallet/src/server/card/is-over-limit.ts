import type { Queryable } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import { readSetting } from '@krapao/settings';
import { walletSettings } from '../settings';
import { findCard } from './find-card';

/** The port of `pos`, which asks once a sale is posted, and so under the card's lock. */
export async function isCardOverLimit(db: Queryable, memberId: string): Promise<boolean> {
  const card = await findCard(db, memberId);
  if (!card) return false;
  const { balance } = await readAccount(db, card.accountId);
  return balance > (await readSetting(db, walletSettings.balanceLimit));
}
