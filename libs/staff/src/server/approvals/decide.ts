import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import { and, eq } from 'drizzle-orm';
import { staffErrors } from '../../contract';
import { meantFor } from '../listing';
import { approvals } from '../schema';

type Request = typeof approvals.$inferSelect;

/** The row's lock makes parallel decisions queue, so all but the first find it closed. */
export async function lockPending(tx: Tx, caller: StaffCaller, id: number): Promise<Request> {
  const [request] = await tx
    .select()
    .from(approvals)
    .where(and(eq(approvals.id, id), meantFor(approvals.roles, caller)))
    .for('no key update');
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
  await tx.update(approvals).set({ status, decidedBy: caller.staffId }).where(eq(approvals.id, id));
}

/** For an account that is no longer trusted. */
export async function withdrawRequestsOf(tx: Tx, staffId: string): Promise<void> {
  await tx
    .update(approvals)
    .set({ status: 'withdrawn' })
    .where(and(eq(approvals.requestedBy, staffId), eq(approvals.status, 'pending')));
}
