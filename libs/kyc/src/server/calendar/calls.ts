import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { recordAudit } from '@krapao/staff/server';
import { bangkokDay, parseDate } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { listHolidays, reviewErrors, setHoliday } from '../../contract/review';
import { isLatestSubmission } from '../records';
import { cases, holidays, submissions } from '../schema';
import { deadlineOf, holidaysFrom } from './working-days';

async function moveDeadlines(tx: Tx): Promise<void> {
  const isWaiting = eq(cases.status, 'pending');
  const waiting = await tx
    .select({ memberId: cases.memberId, was: cases.dueOn, submittedAt: submissions.submittedAt })
    .from(cases)
    .innerJoin(submissions, isLatestSubmission)
    .where(isWaiting)
    .orderBy(cases.memberId);
  const deadlines = new Map<string, string>();
  for (const { memberId, was, submittedAt } of waiting) {
    const dueOn = deadlines.get(bangkokDay(submittedAt)) ?? (await deadlineOf(tx, submittedAt));
    deadlines.set(bangkokDay(submittedAt), dueOn);
    if (dueOn !== was)
      await tx
        .update(cases)
        .set({ dueOn })
        .where(and(eq(cases.memberId, memberId), isWaiting));
  }
}

export const calendarCalls: Handler[] = [
  handle(listHolidays, ({ db }) => holidaysFrom(db, db.now())),

  handle(setHoliday, ({ db, caller, input: { name, ...input } }) =>
    db.transaction(async (tx) => {
      const day = parseDate(input.day);
      if (day?.length !== 10 || day < bangkokDay(tx.now()))
        throw reviewErrors.refusal('day_invalid');
      if (name === null) await tx.delete(holidays).where(eq(holidays.day, day));
      else
        await tx
          .insert(holidays)
          .values({ day, name })
          .onConflictDoUpdate({ target: holidays.day, set: { name } });
      await moveDeadlines(tx);
      await recordAudit(tx, caller, {
        action: 'kyc.holiday',
        subject: `day:${day}`,
        details: { name },
      });
      return {};
    }),
  ),
];
