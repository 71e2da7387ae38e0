import { onlyRow, type Tx } from '@krapao/db';
import { publish } from '@krapao/jobs';
import { eq } from 'drizzle-orm';
import { memberErrors } from '../contract';
import { lineAccountsChanged } from './events';
import { lockMember, type Member } from './read-member';
import { members } from './schema';
import { endSessions } from './sessions';

/** Refuses a deleted member, so that a request under way cannot put personal data back. */
export async function updateMember(
  tx: Tx,
  memberId: string,
  patch: Partial<Omit<Member, 'id'>>,
): Promise<Member> {
  const { status, lineUserId } = await lockMember(tx, memberId);
  if (status === 'deleted') throw memberErrors.refusal('member_not_found');
  if (patch.lineUserId !== undefined && patch.lineUserId !== lineUserId) {
    const lineUserIds = [lineUserId, patch.lineUserId].filter((id) => id !== null);
    await publish(tx, lineAccountsChanged, { lineUserIds });
  }
  return onlyRow(await tx.update(members).set(patch).where(eq(members.id, memberId)).returning());
}

/** The member is shown `reason`. Anything but `active` ends their sessions. */
export async function setMemberStatus(
  tx: Tx,
  memberId: string,
  status: 'active' | 'locked' | 'terminated',
  reason: string | null = null,
): Promise<Member> {
  const member = await updateMember(tx, memberId, {
    status,
    statusReason: status === 'active' ? null : reason,
  });
  if (status !== 'active') await endSessions(tx, memberId);
  return member;
}
