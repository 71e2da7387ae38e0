import { lockName, onlyRow, type Queryable, type Tx } from '@krapao/db';
import { alertStaff } from '@krapao/staff/server';
import { dateTimeText } from '@krapao/texts';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { careErrors, type CaseKind, type CaseStatus } from '../../contract';
import { claims, holds, type Claim } from '../claims/schema';
import { t } from '../texts';
import { cases, type Case } from './schema';

export const MEMBERS_KINDS: CaseKind[] = ['problem', 'dispute', 'scam'];
export const isUnderWay = inArray(cases.status, ['open', 'waiting']);

export const numberOf = ({ id }: { id: number }): string => `C${id}`;
export const idOf = (caseId: string): number => Number(caseId.slice(1));
/** For the audit log, approvals, alerts and the ledger. */
export const subjectOf = (found: { id: number }): string => `case:${numberOf(found)}`;

/** Puts one member's reports in order. Their own row could be locked only after the accounts. */
export async function lockReportsOf(tx: Tx, memberId: string): Promise<void> {
  await lockName(tx, `care reports ${memberId}`);
}

type NewCase = Omit<typeof cases.$inferInsert, 'status' | 'openedAt'> & { status?: CaseStatus };

export async function openCase(tx: Tx, values: NewCase): Promise<Case> {
  return onlyRow(
    await tx
      .insert(cases)
      .values({ status: 'open', ...values, openedAt: tx.now() })
      .returning(),
  );
}

export async function findCase(db: Queryable, id: number): Promise<Case | undefined> {
  const [found] = await db.select().from(cases).where(eq(cases.id, id));
  return found;
}

/** Before any store, payment or ledger account. */
export async function lockCase(tx: Tx, id: number): Promise<Case> {
  const [found] = await tx.select().from(cases).where(eq(cases.id, id)).for('no key update');
  if (!found) throw careErrors.refusal('case_not_found');
  return found;
}

export async function updateCase(
  tx: Tx,
  { id }: Case,
  changes: Partial<Omit<Case, 'id'>>,
): Promise<Case> {
  return onlyRow(await tx.update(cases).set(changes).where(eq(cases.id, id)).returning());
}

export async function findClaim(db: Queryable, { id }: { id: number }): Promise<Claim | undefined> {
  const [claim] = await db.select().from(claims).where(eq(claims.caseId, id));
  return claim;
}

export async function requireClaim(db: Queryable, { id }: { id: number }): Promise<Claim> {
  return onlyRow(await db.select().from(claims).where(eq(claims.caseId, id)));
}

export async function updateClaim(
  tx: Tx,
  { caseId }: Claim,
  changes: Partial<Claim>,
): Promise<Claim> {
  return onlyRow(await tx.update(claims).set(changes).where(eq(claims.caseId, caseId)).returning());
}

/** The cases that a member reported, that are against them, or that have held their money. */
export function isPartyTo(memberId: string): SQL {
  return sql`${cases.id} in (
    select id from ${cases} own where own.member_id = ${memberId} and own.kind in ('problem', 'dispute', 'scam')
    union select case_id from ${holds} where member_id = ${memberId}
    union select case_id from ${claims} where respondent_id = ${memberId} and (holds_until is not null or returned > 0 or shortfall > 0))`;
}

export async function isParty(
  db: Queryable,
  { id }: { id: number },
  memberId: string,
): Promise<boolean> {
  return (await db.$count(cases, and(eq(cases.id, id), isPartyTo(memberId)))) > 0;
}

export async function alertAboutCase(
  tx: Tx,
  found: Case,
  why: 'opened' | 'overdue' = 'opened',
): Promise<void> {
  await alertStaff(tx, {
    kind: `care.case-${why}`,
    subject: subjectOf(found),
    roles: found.kind === 'problem' || found.kind === 'dispute' ? ['support'] : ['risk'],
    text: t(`alerts.${why}`, {
      kind: t(`kinds.${found.kind}`),
      number: numberOf(found),
      due: dateTimeText(found.dueAt),
    }),
  });
}
