import type { Queryable } from '@krapao/db';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { ApprovalView } from '../../contract';
import { approvals } from '../schema';

/** A request expires by the clock, before anything writes that down. */
export function statusAt(now: Date): SQL<ApprovalView['status']> {
  return sql`(case when ${approvals.status} = 'pending' and ${approvals.expiresAt} <= ${now.toISOString()}
    then 'expired' else ${approvals.status} end)`;
}

/** With what is stored beside it, which has an index. */
export const hasStatus = (status: ApprovalView['status'], now: Date): SQL | undefined =>
  and(
    inArray(approvals.status, status === 'expired' ? ['pending', status] : [status]),
    eq(statusAt(now), status),
  );

/** Tells of each record whether a request about it waits for a second person. */
export async function withAwaitsApproval<Row>(
  db: Queryable,
  rows: readonly Row[],
  subjectOf: (row: Row) => string,
): Promise<(Row & { awaitsApproval: boolean })[]> {
  const waiting = await db
    .select({ subject: approvals.subject })
    .from(approvals)
    .where(and(hasStatus('pending', db.now()), inArray(approvals.subject, rows.map(subjectOf))));
  const subjects = new Set(waiting.map(({ subject }) => subject));
  return rows.map((row) => ({ ...row, awaitsApproval: subjects.has(subjectOf(row)) }));
}
