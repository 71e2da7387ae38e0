import type { Db, Queryable } from '@krapao/db';
import { lockMember, recordSecurityEvent, requireActive } from '@krapao/member/server';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, gt } from 'drizzle-orm';
import { authErrors, matchesBirthDate } from '../../contract';
import type { Person } from '../owner';
import { answerLocks } from '../schema';
import { lastStep, recordStep } from './progress';

const LOCK_MS = 30 * MINUTE_MS;

interface Answer {
  memberId: string;
  gender: 'M' | 'F';
  birthDateLocal: string;
}

/** An OTP would have expired by the time that the lock ends, so none is sent or spent meanwhile. */
export async function requireAnswerOpen(db: Queryable, memberId: string): Promise<void> {
  const running = and(eq(answerLocks.memberId, memberId), gt(answerLocks.lockedUntil, db.now()));
  const [lock] = await db.select().from(answerLocks).where(running);
  if (lock) throw authErrors.refusal('answer_locked', { until: lock.lockedUntil.toISOString() });
}

/** The member's row queues parallel answers, so only the first is judged. */
export async function checkAnswer(db: Db, caller: Person, answer: Answer): Promise<void> {
  const { memberId } = answer;
  const lockEnd = await db.transaction(async (tx) => {
    const member = await lockMember(tx, memberId);
    requireActive(member);
    await requireAnswerOpen(tx, memberId);
    if ((await lastStep(tx, caller, memberId)) !== 'otp')
      throw authErrors.refusal('step_out_of_order');

    if (
      answer.gender === member.gender &&
      matchesBirthDate(member.birthDate, answer.birthDateLocal)
    ) {
      await recordStep(tx, caller, memberId, 'answer');
      return undefined;
    }
    const lockedUntil = addMs(tx.now(), LOCK_MS);
    await tx
      .insert(answerLocks)
      .values({ memberId, lockedUntil })
      .onConflictDoUpdate({ target: answerLocks.memberId, set: { lockedUntil } });
    await recordSecurityEvent(tx, memberId, 'pin_reset', 'wrong');
    return lockedUntil;
  });
  // Refused only now, because the lock has to be committed.
  if (lockEnd) throw authErrors.refusal('answer_not_correct', { until: lockEnd.toISOString() });
}
