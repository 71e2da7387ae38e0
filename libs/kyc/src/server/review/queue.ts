import type { Queryable } from '@krapao/db';
import { CONSOLE_PAGE, cursorParts, type StaffCaller } from '@krapao/http';
import { fullName, holdersOfHash, memberProfile, membersView } from '@krapao/member/server';
import { defineSetting, readSetting } from '@krapao/settings';
import { staffView } from '@krapao/staff/server';
import { bangkokDay } from '@krapao/thai';
import { and, desc, eq, gt, sql, type SQL } from 'drizzle-orm';
import type { Flag, ListedCase } from '../../contract/review';
import { isLatestSubmission, kindOf } from '../records';
import { cases, queuePosition, submissions } from '../schema';
import { t } from '../texts';

export const faceScoreFloor = defineSetting({
  key: 'kyc.faceScoreFloor',
  kind: 'count',
  label: t('settings.faceScoreFloor'),
  initial: 90,
  range: [0, 100],
});

/**
 * The other members who hold this number, or whose latest application shows it. One who has deleted
 * their account may come back, and counts only if an officer had terminated them.
 */
const duplicateOf = sql<string[]>`(
  select coalesce(json_agg(id), '[]') from (
    ${holdersOfHash(submissions.identityHash)}
    union
    select member_id from kyc.submissions s join kyc.cases c using (member_id, version)
     join member.members_view m on m.id = member_id
     where s.identity_hash = ${submissions.identityHash}
       and (m.deleted_at is null or 'terminate' = (
         select status from kyc.decisions d where d.member_id = m.id order by d.id desc limit 1))
  ) as holders where id <> ${cases.memberId})`;

interface Ordering {
  position: SQL<string>;
  after(cursor: string): SQL;
  by: SQL[];
}

const IN_TURN: Ordering = {
  position: sql`${queuePosition}`,
  after: (cursor) => gt(queuePosition, cursorParts(cursor, /^(\d{23,40})$/)[0]),
  by: [queuePosition],
};

/** A common name is found soonest in the members' own order. */
const NEWEST_MEMBER_FIRST: Ordering = {
  position: sql`${cases.memberId}`,
  after: (cursor) => sql`(${membersView.registeredAt}, ${membersView.id}) <
    (select m.registered_at, m.id from member.members_view m where m.id = ${cursor})`,
  by: [desc(membersView.registeredAt), desc(membersView.id)],
};

export async function readQueue(
  db: Queryable,
  { staffId }: StaffCaller,
  condition: SQL | undefined,
  { cursor, isSearch }: { cursor?: string; isSearch?: boolean } = {},
): Promise<(ListedCase & { duplicateOf: string[]; position: string })[]> {
  const { position, after, by } = isSearch ? NEWEST_MEMBER_FIRST : IN_TURN;
  const floor = await readSetting(db, faceScoreFloor);
  const { faceScore, expiresOn, submittedAt } = submissions;
  const { status, dueOn, claimedBy } = cases;

  const rows = await db
    .select({
      status,
      dueOn,
      claimedBy,
      faceScore,
      expiresOn,
      submittedAt,
      position,
      duplicateOf,
      member: memberProfile,
      claimer: staffView.name,
    })
    .from(cases)
    .innerJoin(submissions, isLatestSubmission)
    .innerJoin(membersView, eq(membersView.id, cases.memberId))
    .leftJoin(staffView, and(eq(staffView.id, claimedBy), gt(cases.claimedUntil, db.now())))
    .where(and(condition, cursor ? after(cursor) : undefined))
    .orderBy(...by)
    .limit(CONSOLE_PAGE + 1);

  return rows.map(({ member, claimer, ...row }) => {
    const flags: (Flag | false)[] = [
      row.duplicateOf.length > 0 && 'duplicate',
      row.expiresOn !== null && row.expiresOn < bangkokDay(db.now()) && 'expired',
      row.faceScore === null ? 'notCompared' : row.faceScore < floor && 'lowFaceScore',
    ];
    return {
      ...row,
      memberId: member.id,
      name: fullName(member),
      kind: kindOf(member),
      submittedAt: row.submittedAt.toISOString(),
      flags: flags.filter((flag) => flag !== false),
      claim: claimer === null ? null : { by: claimer, isMine: row.claimedBy === staffId },
    };
  });
}
