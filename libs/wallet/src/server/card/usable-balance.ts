import type { Queryable } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import { findCard } from './find-card';

/** The port of `inbox`, for the chat. Undefined without an open card. */
export async function usableBalance(db: Queryable, memberId: string): Promise<number | undefined> {
  const card = await findCard(db, memberId);
  return card && !card.closedAt ? (await readAccount(db, card.accountId)).available : undefined;
}
