import type { Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import {
  endSessions,
  findMember,
  lockMember,
  notifyMember,
  recordSecurityEvent,
  requireActive,
  startCoolingOff,
  updateMember,
  type Member,
} from '@krapao/member/server';
import { dateTimeText } from '@krapao/texts';
import { authErrors } from '../../contract';
import { notice } from '../notices';
import { cancelPinResets } from '../pin-reset/progress';
import type { Visitor } from './mobile-proof';

export async function requireMovable(
  db: Queryable,
  keys: Keys,
  { mobile }: Visitor,
): Promise<Member> {
  const member = await findMember(db, { mobile });
  if (!member) throw authErrors.refusal('not_a_member');
  if (!member.lineUserId) throw authErrors.refusal('old_member');
  requireActive(member);
  return member;
}

/** Call it once the password, or the PIN in its place, has been checked. */
export async function moveToLineAccount(tx: Tx, memberId: string, visitor: Visitor): Promise<void> {
  const member = await lockMember(tx, memberId);
  requireActive(member);
  if (member.mobile !== visitor.mobile) throw authErrors.refusal('not_a_member');
  // A double tap: the first request has moved it already.
  if (member.lineUserId === visitor.lineUserId) return;

  await notifyMember(tx, member, notice('movedAway', { time: dateTimeText(tx.now()) }));
  await updateMember(tx, memberId, { lineUserId: visitor.lineUserId });
  await endSessions(tx, memberId);
  await cancelPinResets(tx, memberId);
  await startCoolingOff(tx, memberId, null);
  await recordSecurityEvent(tx, memberId, 'line_move');
}
