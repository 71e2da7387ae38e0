import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { lockMember, requireMember, type Member, type MemberProfile } from '@krapao/member/server';
import { and, desc, eq } from 'drizzle-orm';
import type { Correction, Form, Kind, Status } from '../contract';
import { cases, decisions, submissions } from './schema';

export const RECORD_PURPOSE = 'kyc';

export type Submission = typeof submissions.$inferSelect;
type Row = typeof cases.$inferSelect;

/** A member with their case, which exists in the table only once something has been saved. */
export interface Case extends Row {
  member: Member;
  kind: Kind;
}

export interface Grounds {
  reason: string;
  corrections: Correction[];
}
export const NO_GROUNDS: Grounds = { reason: '', corrections: [] };

export const seal = (keys: Keys, value: Form | Grounds): string =>
  keys.encrypt(RECORD_PURPOSE, JSON.stringify(value));
export const openForm = (keys: Keys, sealed: string): Form =>
  JSON.parse(keys.decrypt(RECORD_PURPOSE, sealed)) as Form;
export const openGrounds = (keys: Keys, sealed: string): Grounds =>
  JSON.parse(keys.decrypt(RECORD_PURPOSE, sealed)) as Grounds;

export const kindOf = ({ nationality }: MemberProfile): Kind =>
  nationality === 'TH' ? 'citizen' : 'passport';

async function caseOf(db: Queryable, member: Member): Promise<Case> {
  const [row] = await db.select().from(cases).where(eq(cases.memberId, member.id));
  // An imported member may have been verified by the old system.
  const status: Status = member.tier === 'verified' ? 'success' : 'none';
  const blank = {
    memberId: member.id,
    status,
    revision: 0,
    version: 0,
    draft: null,
    draftSavedAt: null,
    frames: null,
    dueOn: null,
    submittedMs: null,
    documentExpiresOn: null,
    risk: null,
    claimedBy: null,
    claimedUntil: null,
  };
  return { ...(row ?? blank), member, kind: kindOf(member) };
}

export const readCase = async (db: Queryable, memberId: string): Promise<Case> =>
  caseOf(db, await requireMember(db, memberId));

export const lockCase = async (tx: Tx, memberId: string): Promise<Case> =>
  caseOf(tx, await lockMember(tx, memberId));

export async function changeCase(
  tx: Tx,
  { memberId, status }: Case,
  patch: Partial<Row>,
): Promise<void> {
  await tx
    .insert(cases)
    .values({ memberId, status, ...patch })
    .onConflictDoUpdate({ target: cases.memberId, set: patch });
}

export async function readSubmission(
  db: Queryable,
  { memberId, version }: Pick<Case, 'memberId' | 'version'>,
): Promise<Submission> {
  const that = and(eq(submissions.memberId, memberId), eq(submissions.version, version));
  return onlyRow(await db.select().from(submissions).where(that));
}

/** Why the case has its status. A new submission leaves the last decision behind. */
export async function readGrounds(
  db: Queryable,
  keys: Keys,
  { memberId, version }: Case,
): Promise<Grounds> {
  const [last] = await db
    .select()
    .from(decisions)
    .where(and(eq(decisions.memberId, memberId), eq(decisions.version, version)))
    .orderBy(desc(decisions.id))
    .limit(1);
  return last ? openGrounds(keys, last.grounds) : NO_GROUNDS;
}

export const isLatestSubmission = and(
  eq(submissions.memberId, cases.memberId),
  eq(submissions.version, cases.version),
);
