import type { Queryable } from '@krapao/db';
import { readPinBlock, requireMember } from '@krapao/member/server';
import { maskMobile } from '@krapao/thai';
import type { Standing } from '../../contract';

export async function readStanding(db: Queryable, memberId: string): Promise<Standing> {
  const member = await requireMember(db, memberId);
  const who = { memberId, mobileNo: maskMobile(member.mobile) };
  if (member.status !== 'active') {
    const state = member.status === 'locked' ? 'locked' : 'terminated';
    return { ...who, state, reason: member.statusReason ?? '', lockedUntil: null };
  }

  const block = await readPinBlock(db, memberId);
  if (block?.result === 'locked')
    return { ...who, state: 'pin_locked', reason: '', lockedUntil: block.until };
  return { ...who, state: block ? 'pin_reset_required' : 'active', reason: '', lockedUntil: null };
}
