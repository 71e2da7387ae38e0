import type { Queryable } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { fullName } from '@krapao/member/server';
import { members } from '@krapao/member/server/schema';
import { defineSetting, readSetting } from '@krapao/settings';
import { accounts } from '@krapao/staff/server/schema';
import { bangkokDay } from '@krapao/thai';
import { and, desc, eq, gt, sql, type SQL } from 'drizzle-orm';
import type { Flag, ListedCase } from '../../contract/review';
import { isLatestSubmission, kindOf } from '../records';
import { cases, submissions } from '../schema';

export const PAGE_SIZE = 100;

export const faceScoreFloor = defineSetting({
  key: 'kyc.faceScoreFloor',
  kind: 'count',
  label: {
    th: 'ยืนยันตัวตน: เตือนเมื่อคะแนนใบหน้าต่ำกว่า (0–100)',
    en: 'Identity: flag a face score below (0–100)',
  },
  initial: 90,
  range: [0, 100],
});

/** The other members who hold this number, or whose latest application shows it. */
const duplicateOf = sql<string[]>`(
  select coalesce(json_agg(id), '[]') from (
    select id from member.members m
     where m.identity_hash = ${submissions.identityHash} and m.status <> 'deleted'
    union
    select member_id from kyc.submissions s join kyc.cases c using (member_id, version)
     where s.identity_hash = ${submissions.identityHash}
  ) as holders where id <> ${cases.memberId})`;

/** Those that wait come first, by deadline and then by age. */
export async function readQueue(
  db: Queryable,
  { staffId }: StaffCaller,
  condition: SQL | undefined,
  offset = 0,
): Promise<(ListedCase & { duplicateOf: string[] })[]> {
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
      duplicateOf,
      member: members,
      claimer: accounts.name,
    })
    .from(cases)
    .innerJoin(submissions, isLatestSubmission)
    .innerJoin(members, eq(members.id, cases.memberId))
    .leftJoin(accounts, and(eq(accounts.id, claimedBy), gt(cases.claimedUntil, db.now())))
    .where(condition)
    .orderBy(
      dueOn,
      sql`case when ${dueOn} is not null then ${submittedAt} end`,
      desc(submittedAt),
      cases.memberId,
    )
    .offset(offset)
    .limit(PAGE_SIZE);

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
