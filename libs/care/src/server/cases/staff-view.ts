import { onlyRow, type Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { journalsView } from '@krapao/ledger';
import { fullName, memberProfile, membersView } from '@krapao/member/server';
import { staffView } from '@krapao/staff/server';
import { eq, inArray, sql } from 'drizzle-orm';
import type { CaseFile, CaseRow, HoldRow, TrailStep } from '../../contract/desk';
import { holds, steps } from '../claims/schema';
import { worthOfAll } from '../claims/worth';
import { readMessages } from './messages';
import { findClaim, numberOf } from './rows';
import type { Case } from './schema';

type Person = CaseRow['member'];

async function peopleOf(db: Queryable, ids: string[]): Promise<(memberId: string) => Person> {
  const found = await db
    .select(memberProfile)
    .from(membersView)
    .where(sql`${membersView.id} = any(${sql.param(ids)})`);
  const names = new Map(
    found.filter(({ deletedAt }) => !deletedAt).map((member) => [member.id, fullName(member)]),
  );
  return (memberId) => ({ memberId, name: names.get(memberId) ?? { th: memberId, en: memberId } });
}

export async function rowsOf(db: Queryable, found: Case[]): Promise<CaseRow[]> {
  const personOf = await peopleOf(
    db,
    found.map(({ memberId }) => memberId),
  );
  const staff = await db
    .select()
    .from(staffView)
    .where(
      inArray(
        staffView.id,
        found.flatMap(({ staffId }) => staffId ?? []),
      ),
    );
  return found.map((one) => ({
    caseId: numberOf(one),
    kind: one.kind,
    status: one.status,
    member: personOf(one.memberId),
    owner: staff.find(({ id }) => id === one.staffId)?.name ?? null,
    openedAt: one.openedAt.toISOString(),
    dueAt: one.dueAt.toISOString(),
  }));
}

export async function fileOf(db: Queryable, keys: Keys, found: Case): Promise<CaseFile> {
  const claim = await findClaim(db, found);
  const placed = await db
    .select()
    .from(holds)
    .where(eq(holds.caseId, found.id))
    .orderBy(holds.hop, holds.id);
  const taken = await db
    .select({ step: steps, transactionId: journalsView.reference })
    .from(steps)
    .innerJoin(journalsView, eq(journalsView.id, steps.journalId))
    .where(eq(steps.caseId, found.id))
    .orderBy(steps.position);
  const personOf = await peopleOf(db, [
    found.memberId,
    claim?.respondentId ?? '',
    ...taken.map(({ step }) => step.toMemberId),
  ]);
  const reported: TrailStep[] =
    claim && found.kind === 'scam'
      ? [
          {
            from: personOf(found.memberId),
            to: personOf(claim.respondentId),
            hop: 0,
            via: 'transfer',
            worth: claim.amount,
            transactionId: found.transactionId ?? '',
          },
        ]
      : [];

  return {
    ...onlyRow(await rowsOf(db, [found])),
    transactionId: found.transactionId,
    why: found.why,
    isReviewed: found.reviewedAt !== null,
    claim: claim
      ? {
          ...claim,
          respondent: personOf(claim.respondentId),
          held: worthOfAll(placed.filter(({ outcome }) => !outcome)),
          holdsUntil: claim.holdsUntil?.toISOString() ?? null,
          answerBy: claim.answerBy?.toISOString() ?? null,
        }
      : null,
    holds: placed.map((hold): HoldRow => ({
      ...hold,
      holdId: hold.id,
      member: personOf(hold.memberId),
      lapsesAt: hold.lapsesAt.toISOString(),
    })),
    trail: [
      ...reported,
      ...taken.map(({ step, transactionId }) => ({
        ...step,
        transactionId,
        from: personOf(step.fromMemberId),
        to: personOf(step.toMemberId),
      })),
    ],
    messages: (await readMessages(db, keys, found)).map((message) => ({
      ...message,
      member: message.memberId ? personOf(message.memberId) : null,
    })),
  };
}
