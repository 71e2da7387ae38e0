import type { Db } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { onSchedule, type Worker } from '@krapao/jobs';
import type { Keys } from '@krapao/keys';
import { membersView } from '@krapao/member/server';
import { alertStaff } from '@krapao/staff/server';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { and, eq, lt, ne } from 'drizzle-orm';
import { isSentBack } from '../contract';
import { casesOverdue } from './alerts';
import { dropExpiredRecords } from './personal-data';
import { discardUnused } from './pictures';
import { changeCase, lockCase } from './records';
import { conclude } from './review/conclude';
import { cases, livenessLinks } from './schema';

const DRAFT_MS = 30 * DAY_MS;

async function expireDocuments(db: Db, platform: Platform): Promise<void> {
  const expired = await db
    .select({ memberId: cases.memberId, revision: cases.revision })
    .from(cases)

    .innerJoin(
      membersView,
      and(eq(membersView.id, cases.memberId), ne(membersView.status, 'deleted')),
    )
    .where(and(eq(cases.status, 'success'), lt(cases.documentExpiresOn, bangkokDay(db.now()))));
  for (const { memberId, revision } of expired) {
    await db.transaction(async (tx) => {
      const found = await lockCase(tx, memberId);
      if (found.revision !== revision || found.member.status === 'deleted') return;
      await conclude(tx, platform, found, null, { status: 'riskChange' });
    });
  }
}

async function dropAbandonedDrafts(db: Db, keys: Keys): Promise<void> {
  await db.delete(livenessLinks).where(lt(livenessLinks.expiresAt, db.now()));
  const cutOff = addMs(db.now(), -DRAFT_MS);
  const abandoned = await db
    .select({ memberId: cases.memberId })
    .from(cases)
    .where(lt(cases.draftSavedAt, cutOff));
  for (const { memberId } of abandoned) {
    await db.transaction(async (tx) => {
      const found = await lockCase(tx, memberId);
      if (!found.draftSavedAt || found.draftSavedAt >= cutOff) return;
      // A correction may not be allowed to record the turns again.
      const frames = isSentBack(found.status) ? found.frames : null;
      await changeCase(tx, found, { draft: null, draftSavedAt: null, frames });
      await discardUnused(tx, keys, memberId);
    });
  }
}

async function alertOverdue(db: Db): Promise<void> {
  const count = await db.$count(
    cases,
    and(eq(cases.status, 'pending'), lt(cases.dueOn, bangkokDay(db.now()))),
  );
  if (count > 0) await db.transaction((tx) => alertStaff(tx, casesOverdue(count)));
}

export function upkeep(platform: Platform): Worker[] {
  const { keys } = platform;
  return [
    onSchedule('5 8 * * *', 'kyc.expire-documents', (db) => expireDocuments(db, platform)),
    onSchedule('10 8 * * *', 'kyc.alert-overdue', alertOverdue),
    onSchedule('15 3 * * *', 'kyc.drop-drafts', (db) => dropAbandonedDrafts(db, keys)),
    onSchedule('20 3 * * *', 'kyc.drop-expired-records', (db) => dropExpiredRecords(db, keys)),
  ];
}
