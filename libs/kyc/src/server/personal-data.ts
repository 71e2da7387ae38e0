import type { Db, Queryable, Tx } from '@krapao/db';
import type { PersonalData } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { discardFiles } from '@krapao/media/server';
import { membersView, retentionCutOff } from '@krapao/member/server';
import { eq, lt } from 'drizzle-orm';
import { endLinks } from './liveness/end-links';
import { discardUnused, submittedFileIds } from './pictures';
import { changeCase, lockCase, openForm, openGrounds, readCase } from './records';
import { cases, decisions, submissions } from './schema';

async function exportCase(db: Queryable, keys: Keys, memberId: string): Promise<object> {
  const { status, draft } = await readCase(db, memberId);
  const sent = await db
    .select()
    .from(submissions)
    .where(eq(submissions.memberId, memberId))
    .orderBy(submissions.version);
  const decided = await db
    .select()
    .from(decisions)
    .where(eq(decisions.memberId, memberId))
    .orderBy(decisions.id);
  // With the citizen id, the number on the card's back passes other services' checks.
  const answersOf = (sealed: string): object => ({
    ...openForm(keys, sealed),
    laserCode: undefined,
  });
  return {
    status,
    draft: draft && answersOf(draft),
    submissions: sent.map(({ version, submittedAt, faceScore, form }) => ({
      version,
      submittedAt,
      faceScore,
      ...answersOf(form),
    })),
    decisions: decided.map(({ at, status, grounds }) => ({
      at,
      status,
      ...openGrounds(keys, grounds),
    })),
  };
}

async function eraseUnsent(tx: Tx, keys: Keys, memberId: string): Promise<void> {
  const found = await lockCase(tx, memberId);
  await endLinks(tx, memberId);
  if (found.version === 0) await tx.delete(cases).where(eq(cases.memberId, memberId));
  else {
    const status = found.status === 'pending' ? 'terminate' : found.status;
    await changeCase(tx, found, {
      status,
      dueOn: null,
      draft: null,
      draftSavedAt: null,
      frames: null,
    });
  }
  await discardUnused(tx, keys, memberId);
}

/** Once the legal period after a member's deletion has passed. */
export async function dropExpiredRecords(db: Db, keys: Keys): Promise<void> {
  const expired = await db
    .select({ memberId: cases.memberId })
    .from(cases)
    .innerJoin(membersView, eq(membersView.id, cases.memberId))
    .where(lt(membersView.deletedAt, await retentionCutOff(db)));
  for (const { memberId } of expired) {
    await db.transaction(async (tx) => {
      await discardFiles(tx, await submittedFileIds(tx, keys, memberId));
      for (const table of [decisions, submissions, cases])
        await tx.delete(table).where(eq(table.memberId, memberId));
    });
  }
}

export function personalData(keys: Keys): PersonalData {
  const record = {
    export: 'included',
    erase: { kept: 'An identity record, for the legal period' },
  } as const;
  return {
    tables: {
      'kyc.cases': record,
      'kyc.submissions': record,
      'kyc.decisions': record,
      'kyc.liveness_links': {
        export: { withheld: 'Hashes of short-lived links' },
        erase: 'deleted',
      },
    },
    export: (db, memberId) => exportCase(db, keys, memberId),
    erase: (tx, memberId) => eraseUnsent(tx, keys, memberId),
  };
}
