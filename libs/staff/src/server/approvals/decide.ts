import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { and, eq, ne } from 'drizzle-orm';
import { staffErrors } from '../../contract';
import { meantFor } from '../listing';
import { approvals } from '../schema';
import { hasStatus } from './status';

type Request = typeof approvals.$inferSelect;

/**
 * Parallel decisions queue, so all but the first find it closed. The row itself is locked last, by
 * `decide`: a deletion locks the member and then their requests, and the other order would deadlock.
 */
export async function lockPending(tx: Tx, caller: StaffCaller, id: number): Promise<Request> {
  // Not `lockName`, whose key differs from the one that a replica of the last release takes.
  await tx.query(`select pg_advisory_xact_lock(hashtextextended($1, 0))`, [`approval ${id}`]);
  const [request] = await tx
    .select()
    .from(approvals)
    .where(and(eq(approvals.id, id), meantFor(approvals.roles, caller)));
  if (!request) throw commonErrors.refusal('not_found');
  if (request.status !== 'pending' || request.expiresAt <= tx.now()) {
    throw staffErrors.refusal('approval_closed');
  }
  return request;
}

export async function decide(
  tx: Tx,
  caller: StaffCaller,
  id: number,
  status: Request['status'],
): Promise<void> {
  const decided = await tx
    .update(approvals)
    .set({ status, decidedBy: caller.staffId })
    .where(and(eq(approvals.id, id), eq(approvals.status, 'pending')))
    .returning({ id: approvals.id });
  if (decided.length === 0) throw staffErrors.refusal('approval_closed');
}

/** For an account that is no longer trusted. */
export async function withdrawRequestsOf(
  tx: Tx,
  staffId: string,
  { except = '' } = {},
): Promise<void> {
  await tx
    .update(approvals)
    .set({ status: 'withdrawn' })
    .where(
      and(
        ne(approvals.kind, except),
        eq(approvals.requestedBy, staffId),
        eq(approvals.status, 'pending'),
      ),
    );
}

/** For a record that has changed, so that what was asked can no longer be approved. Lock the record first. */
export async function withdrawRequestsAbout(tx: Tx, subject: string): Promise<void> {
  await tx
    .update(approvals)
    .set({ status: 'withdrawn' })
    .where(and(eq(approvals.subject, subject), hasStatus('pending', tx.now())));
}
