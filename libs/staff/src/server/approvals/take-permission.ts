import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, eq, gt, isNull } from 'drizzle-orm';
import { approvals } from '../schema';
import type { Approval } from './request-approval';

/**
 * For a deed too large to wait inside its request, such as an import: takes the approval that the
 * caller was given for this subject, once, within a week of asking.
 */
export async function takePermission(
  tx: Tx,
  { staffId }: StaffCaller,
  { kind }: Pick<Approval<unknown>, 'kind'>,
  subject: string,
): Promise<boolean> {
  const taken = await tx
    .update(approvals)
    .set({ usedAt: tx.now() })
    .where(
      and(
        eq(approvals.kind, kind),
        eq(approvals.subject, subject),
        eq(approvals.requestedBy, staffId),
        eq(approvals.status, 'approved'),
        isNull(approvals.usedAt),
        gt(approvals.requestedAt, addMs(tx.now(), -7 * DAY_MS)),
      ),
    )
    .returning({ id: approvals.id });
  return taken.length > 0;
}
