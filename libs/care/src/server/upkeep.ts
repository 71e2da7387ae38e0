import type { Db, Queryable, Tx } from '@krapao/db';
import { discardFiles } from '@krapao/media/server';
import { retentionCutOff } from '@krapao/member/server';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { and, gt, lt } from 'drizzle-orm';
import { alertAboutCase, isUnderWay } from './cases/rows';
import { cases } from './cases/schema';
import { claims } from './claims/schema';
import { faceChecks } from './faces/schema';
import { days, movements, notices } from './schema';

const KEPT_MS = 90 * DAY_MS;

const PAST_RETENTION = `
  delete from care.messages where case_id in (
    select c.id from care.cases c join member.members_view m on m.id = c.member_id where m.deleted_at < $1)`;

export async function prune(db: Db): Promise<void> {
  const before = addMs(db.now(), -KEPT_MS);
  await db.delete(notices).where(lt(notices.at, before));
  await db.delete(movements).where(lt(movements.at, before));
  await db.delete(days).where(lt(days.day, bangkokDay(addMs(db.now(), -DAY_MS))));
  await db.query(PAST_RETENTION, [await retentionCutOff(db)]);
  await db.transaction(async (tx) => {
    const old = await tx.delete(faceChecks).where(lt(faceChecks.begunAt, before)).returning();
    for (const { frameIds } of old) await discardFiles(tx, frameIds);
  });
}

export async function alertAboutOverdue(tx: Tx): Promise<void> {
  for (const found of await tx
    .select()
    .from(cases)
    .where(and(isUnderWay, lt(cases.dueAt, tx.now()))))
    await alertAboutCase(tx, found, 'overdue');
}

/** For the sandbox: a store's owner has had their time. */
export async function skipAnswerWaits(db: Queryable): Promise<void> {
  await db.update(claims).set({ answerBy: db.now() }).where(gt(claims.answerBy, db.now()));
}
