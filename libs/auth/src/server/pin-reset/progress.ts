import type { Queryable, Tx } from '@krapao/db';
import { requireMember } from '@krapao/member/server';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, gt, lte } from 'drizzle-orm';
import { ownerOf, type Person } from '../owner';
import { answerLocks, pinResets } from '../schema';

const STEP_LIFETIME_MS = 10 * MINUTE_MS;

type Step = typeof pinResets.$inferSelect.passed;

export async function recordStep(
  db: Queryable,
  caller: Person,
  memberId: string,
  passed: Step,
): Promise<void> {
  const progress = { memberId, passed, expiresAt: addMs(db.now(), STEP_LIFETIME_MS) };
  await db
    .insert(pinResets)
    .values({ owner: ownerOf(caller), ...progress })
    .onConflictDoUpdate({ target: pinResets.owner, set: progress });
}

/** Lock the member first, so that the step is still the last when the transaction commits. */
export async function lastStep(
  tx: Tx,
  caller: Person,
  memberId: string,
): Promise<Step | undefined> {
  const [progress] = await tx
    .select()
    .from(pinResets)
    .where(
      and(
        eq(pinResets.owner, ownerOf(caller)),
        eq(pinResets.memberId, memberId),
        gt(pinResets.expiresAt, tx.now()),
      ),
    );
  if (!progress) return undefined;
  // A lock, a new number or a finished recovery voids what was passed before it.
  const { securedAt } = await requireMember(tx, memberId);
  return securedAt && securedAt >= addMs(progress.expiresAt, -STEP_LIFETIME_MS)
    ? undefined
    : progress.passed;
}

/** Voids every caller's progress towards this member's PIN. */
export async function cancelPinResets(tx: Tx, memberId: string): Promise<void> {
  await tx.delete(pinResets).where(eq(pinResets.memberId, memberId));
}

export async function prunePinResets(db: Queryable): Promise<void> {
  await db.delete(pinResets).where(lte(pinResets.expiresAt, db.now()));
  await db.delete(answerLocks).where(lte(answerLocks.lockedUntil, db.now()));
}
