import type { Queryable, Tx } from '@krapao/db';
import { lockAccounts, setAccountStatus } from '@krapao/ledger';
import type { Member } from '@krapao/member/server';
import { addMs, DAY_MS } from '@krapao/thai';
import { eq, gt } from 'drizzle-orm';
import { cards } from '../schema';
import type { Card } from './find-card';

/** Or closing and opening again would be a way round the withdrawal's fee. */
const CLOSED_DAYS = 90;

/** The ledger's status is read under the card's lock, so no payment or transfer slips in. */
export async function closeCard(tx: Tx, { memberId, accountId }: Card): Promise<void> {
  await setAccountStatus(tx, accountId, 'retired');
  await tx.update(cards).set({ closedAt: tx.now() }).where(eq(cards.memberId, memberId));
}

/** For a new card, and for a closing withdrawal that has come back. */
export async function reopenCard(tx: Tx, { memberId, accountId }: Card): Promise<void> {
  const [{ status }] = await lockAccounts(tx, [accountId]);
  if (status !== 'retired') return;
  await setAccountStatus(tx, accountId, 'open');
  await tx.update(cards).set({ closedAt: null }).where(eq(cards.memberId, memberId));
}

/** A debtor need not wait, since topping up is how a debt is paid. */
export function reopensAt({ outflowBlocks }: Member, closedAt: Date): Date {
  return outflowBlocks.includes('debt') ? closedAt : addMs(closedAt, CLOSED_DAYS * DAY_MS);
}

export async function skipClosedCardWaits(db: Queryable): Promise<void> {
  const longAgo = addMs(db.now(), -CLOSED_DAYS * DAY_MS);
  await db.update(cards).set({ closedAt: longAgo }).where(gt(cards.closedAt, longAgo));
}
