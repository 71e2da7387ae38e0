import type { Db, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { and, eq, lte } from 'drizzle-orm';
import { acceptProof, isCoolingOff } from '../outflow/cooling-off';
import { findMember } from '../find-member';
import { mobileHashOf } from '../identity';
import { notifyMember } from '../notify/notify-member';
import type { Member } from '../read-member';
import { recoveries, type Recovery } from '../schema';
import { clearPassword } from '../secrets/password';
import { recordSecurityEvent } from '../security-trail';
import { endSessions } from '../sessions';
import { updateMember } from '../update-member';
import { cancelRecovery, changeRecovery, isOpen, lockRecovery } from './rows';
import { completionOf } from './words';

async function replaceMobile(
  tx: Tx,
  keys: Keys,
  recovery: Recovery,
  member: Member,
): Promise<void> {
  const oldMobileHash = member.mobile ? mobileHashOf(keys, member.mobile) : null;
  await changeRecovery(tx, recovery, { oldMobileHash });
  await updateMember(tx, member.id, { mobile: recovery.newMobile ?? '' });
}

/** Whether what was asked for can still be done, and is still wanted. */
async function stillHolds(tx: Tx, recovery: Recovery, member: Member): Promise<boolean> {
  const { kind, newMobile: mobile, askedAt } = recovery;
  if (mobile && (await findMember(tx, { mobile }))) return false;
  if (kind !== 'own_mobile') return true;
  // A new password or PIN, or ending the other sessions, is how an owner answers an intruder.
  const wasSecured = member.securedAt !== null && member.securedAt > askedAt;
  return member.status === 'active' && !wasSecured && !isCoolingOff(member, tx.now());
}

export async function carryOutIfDue(tx: Tx, keys: Keys, id: string): Promise<void> {
  const { recovery, member } = await lockRecovery(tx, id);
  const { kind } = recovery;
  if (recovery.status !== 'waiting' || recovery.dueAt > tx.now()) return;
  if (!(await stillHolds(tx, recovery, member))) return cancelRecovery(tx, recovery, member);

  await notifyMember(tx, member, completionOf(recovery));
  if (kind === 'password') await clearPassword(tx, member.id);
  else if (kind === 'line') await updateMember(tx, member.id, { lineUserId: null });
  else if (kind !== 'cooling_off') await replaceMobile(tx, keys, recovery, member);

  if (kind !== 'cooling_off') await endSessions(tx, member.id);
  if (kind === 'mobile' || kind === 'own_mobile') await dropNewHoldersRequest(tx, member.id);
  if (recovery.staffIds.length > 0) await acceptProof(tx, member.id, 'review', recovery.askedAt);
  await changeRecovery(tx, recovery, { status: 'done', newMobile: null, dueAt: tx.now() });
  await recordSecurityEvent(tx, member.id, kind);
}

/** The old number is free now, and the request must not take the new one. */
async function dropNewHoldersRequest(tx: Tx, memberId: string): Promise<void> {
  await tx
    .update(recoveries)
    .set({ status: 'cancelled' })
    .where(and(eq(recoveries.memberId, memberId), eq(recoveries.kind, 'recycled_number'), isOpen));
}

export async function carryOutDue(db: Db, keys: Keys): Promise<void> {
  const due = await db
    .select({ id: recoveries.id })
    .from(recoveries)
    .where(and(eq(recoveries.status, 'waiting'), lte(recoveries.dueAt, db.now())))
    .orderBy(recoveries.askedAt);
  for (const { id } of due) await db.transaction((tx) => carryOutIfDue(tx, keys, id));
}

export async function skipRecoveryWaits(db: Db, keys: Keys): Promise<void> {
  await db.update(recoveries).set({ dueAt: db.now() }).where(isOpen);
  await carryOutDue(db, keys);
}
