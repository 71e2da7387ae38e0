import type { Queryable, Tx } from '@krapao/db';
import { lockAccounts } from '@krapao/ledger';
import { and, eq, gt, sql } from 'drizzle-orm';
import { findCard } from '../card/find-card';
import { cards, payouts } from '../schema';
import { announcePayout } from './announce-payout';
import { markFailed } from './end-payout';
import { startPayout } from './follow-payout';

const isUnsent = and(eq(payouts.status, 'pending'), eq(payouts.sends, 0));

/** The port of `care`: withdrawals that no provider has heard of yet, and so can still be stopped. */
export const unsentWithdrawals = {
  /** What they hold, by ledger account. */
  async onAccounts(db: Queryable, accountIds: number[]): Promise<Map<number, number>> {
    const rows = await db
      .select({
        accountId: cards.accountId,
        satang: sql`sum(${payouts.amount} + ${payouts.fee})`.mapWith(Number),
      })
      .from(payouts)
      .innerJoin(cards, eq(cards.memberId, payouts.memberId))
      .where(and(isUnsent, sql`${cards.accountId} = any(${sql.param(accountIds)})`))
      .groupBy(cards.accountId);
    return new Map(rows.map(({ accountId, satang }) => [accountId, satang]));
  },

  /** Their money is back on the card. The row's lock decides between this and a send. */
  async cancel(tx: Tx, memberId: string): Promise<void> {
    const card = await findCard(tx, memberId);
    if (!card) return;
    await lockAccounts(tx, [card.accountId]);
    const unsent = await tx
      .select()
      .from(payouts)
      .where(and(eq(payouts.memberId, memberId), isUnsent))
      .for('no key update');
    for (const payout of unsent) await announcePayout(tx, await markFailed(tx, payout));
  },

  /** Ends their wait for a review. */
  async release(tx: Tx, memberId: string): Promise<void> {
    const released = await tx
      .update(payouts)
      .set({ heldUntil: tx.now() })
      .where(
        and(
          eq(payouts.memberId, memberId),
          eq(payouts.status, 'pending'),
          gt(payouts.heldUntil, tx.now()),
        ),
      )
      .returning({ id: payouts.id });
    for (const { id } of released) await startPayout(tx, id);
  },
};
