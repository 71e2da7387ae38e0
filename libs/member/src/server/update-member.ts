import { onlyRow, type Tx } from '@krapao/db';
import { eq } from 'drizzle-orm';
import { memberErrors } from '../contract';
import { lockMember, type Member } from './read-member';
import { members } from './schema';
import { endSessions } from './sessions';

/** Refuses a deleted member, so that a request under way cannot put personal data back. */
export async function updateMember(
  tx: Tx,
  memberId: string,
  patch: Partial<Omit<Member, 'id'>>,
): Promise<Member> {
  if ((await lockMember(tx, memberId)).status === 'deleted')
    throw memberErrors.refusal('member_not_found');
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
