import type { Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { resumeRefundTime } from '../claims/disputes';
import { endHolds, lockHolds } from '../claims/holds';
import { notice } from '../notices';
import type { Context } from '../ports';
import { t } from '../texts';
import { findClaim, MEMBERS_KINDS, numberOf, updateCase, updateClaim } from './rows';
import type { Case } from './schema';

type Outcome = 'upheld' | 'rejected' | 'closed';

export async function markEnded(tx: Tx, found: Case, status: Outcome): Promise<Case> {
  if (MEMBERS_KINDS.includes(found.kind))
    await notifyMember(
      tx,
      found.memberId,
      notice('caseEnded', { number: numberOf(found), status: t(`statuses.${status}`) }),
    );
  return updateCase(tx, found, {
    status,
    closedAt: tx.now(),
    reviewedAt: found.reviewedAt ?? tx.now(),
  });
}

/** Ends a locked case without giving money back, and lets go of all that it holds. */
export async function endCase(
  tx: Tx,
  context: Context,
  found: Case,
  status: Outcome,
): Promise<void> {
  const claim = await findClaim(tx, found);
  if (claim) {
    await resumeRefundTime(tx, context, claim);
    await endHolds(tx, claim, await lockHolds(tx, claim), 'released');
    await updateClaim(tx, claim, { shortfall: 0 });
  }
  // The last case of a member's decides, so an older one must not send what a newer one holds.
  if (found.kind === 'rule' && found.dueAt > tx.now())
    await context.withdrawals?.[status === 'upheld' ? 'cancel' : 'release'](tx, found.memberId);
  await markEnded(tx, found, status);
}
