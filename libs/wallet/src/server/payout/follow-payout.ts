import type { Db, Tx } from '@krapao/db';
import { isHeldAfterRestore } from '@krapao/http';
import { defineJob, enqueue, onJob, onSchedule, type Worker } from '@krapao/jobs';
import type { Keys } from '@krapao/keys';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { openBeneficiary } from '../payout-account/beneficiary';
import { payouts } from '../schema';
import { alertAbout } from './alerts';
import { applyAnswer } from './apply-answer';
import type { PayoutGateway } from './gateway';
import { isInReview } from './open-payout';

/** Members are promised an hour, and staff need some of it. */
const STUCK_AFTER_MS = 40 * MINUTE_MS;
/** While the member is likely to be watching. The sweep takes over after these. */
const ASK_AGAIN_SECONDS = [3, 5, 10, 20];
const ASK_UNANSWERED_SECONDS = 120;

const followJob = defineJob<{ id: string; round?: number }>('wallet.follow-payout');

/** Takes a payout one step on. It is safe to repeat, and to run beside itself. */
export type FollowPayout = (
  db: Db,
  id: string,
) => Promise<{ pending: boolean; unanswered?: boolean }>;

export const startPayout = (tx: Tx, id: string): Promise<void> =>
  enqueue(tx, followJob, { id, round: 0 });

export const askAboutPayout = (tx: Tx, id: string): Promise<void> =>
  enqueue(tx, followJob, { id }, { unlessWaiting: true });

export function payoutFollower(keys: Keys, gateway: PayoutGateway): FollowPayout {
  return async (db, id) => {
    const isHeld = await isHeldAfterRestore(db);
    // One that the backup has as unsent may have left since, so it counts as sent.
    const unsent = and(eq(payouts.id, id), eq(payouts.status, 'pending'), eq(payouts.sends, 0));
    if (isHeld) await db.update(payouts).set({ sends: 1 }).where(unsent);
    const [payout] = await db.select().from(payouts).where(eq(payouts.id, id));
    if (!payout) return { pending: false };
    const { requestId } = payout;

    if (payout.sends > 0) {
      const answer = await gateway.inquire(requestId);
      const pending = await db.transaction((tx) => applyAnswer(tx, id, answer, 'inquiry'));
      if (answer.outcome !== 'not_found' || isHeld)
        return { pending, unanswered: ['unknown', 'timed_out'].includes(answer.outcome) };
    }
    // The sweep comes back to it.
    if (isInReview(payout, db.now())) return { pending: false };

    // Counted before it leaves, so that after a crash we ask rather than assume.
    const [claimed] = await db
      .update(payouts)
      .set({ sends: sql`sends + 1` })
      .where(
        and(eq(payouts.id, id), eq(payouts.status, 'pending'), eq(payouts.sends, payout.sends)),
      )
      .returning();
    if (!claimed) return { pending: false };

    const answer = await gateway.send({
      requestId,
      transactionId: id,
      amountSatang: payout.amount,
      at: db.now(),
      beneficiary: openBeneficiary(keys, payout.beneficiary),
    });
    return { pending: await db.transaction((tx) => applyAnswer(tx, id, answer, 'send')) };
  };
}

/** It calls no provider itself, so an outage cannot delay the alert. */
async function sweep(tx: Tx): Promise<void> {
  const pending = eq(payouts.status, 'pending');
  const stuck = await tx
    .update(payouts)
    .set({ stuckAt: tx.now() })
    .where(
      and(
        pending,
        isNull(payouts.stuckAt),
        sql`coalesce(${payouts.heldUntil}, ${payouts.createdAt}) <= ${addMs(tx.now(), -STUCK_AFTER_MS)}`,
      ),
    )
    .returning({ id: payouts.id });
  for (const payout of stuck) await alertAbout(tx, payout, 'stuck');
  for (const { id } of await tx.select({ id: payouts.id }).from(payouts).where(pending)) {
    await askAboutPayout(tx, id);
  }
}

export function payoutWorkers(follow: FollowPayout): Worker[] {
  return [
    onJob(
      followJob,
      async ({ id, round = Infinity }, { db }) => {
        const askAgain = (delaySeconds: number, next?: number): Promise<void> =>
          db.transaction((tx) => enqueue(tx, followJob, { id, round: next }, { delaySeconds }));
        const { pending, unanswered } = await follow(db, id);
        const soon = ASK_AGAIN_SECONDS[round];
        if (pending && soon) await askAgain(soon, round + 1);
        // The sweep leaves an ended payout alone, so news of its return would be lost.
        if (!pending && unanswered) await askAgain(ASK_UNANSWERED_SECONDS);
      },
      { concurrency: 4 },
    ),
    onSchedule('*/2 * * * *', 'wallet.sweep-payouts', (db) => db.transaction(sweep)),
  ];
}
