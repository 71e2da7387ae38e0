import type { Tx } from '@krapao/db';
import { defineApproval, type Approval, type Pair } from '@krapao/staff/server';
import { supportErrors } from '../../contract/support';
import { findMember } from '../find-member';
import { notice } from '../notices';
import { notifyMember } from '../notify/notify-member';
import { startRecovery } from '../recovery/start-recovery';
import { releaseIdentity } from '../release-identity';
import { setMemberStatus } from '../update-member';
import { lockPresent, type PresentMember } from './present-member';

export interface OfMember {
  memberId: string;
}
export type RecoveryOrder = OfMember & { mobile?: string };

const recovery = (kind: string): Approval<RecoveryOrder> =>
  defineApproval({ kind, roles: ['support'], errors: ['mobile_taken', 'recovery_pending'] });

/** With `line`, one who has lost LINE, password and PIN claims anew by OTP, identity number and birthdate. */
export const SUPPORT_RECOVERIES = {
  mobile: recovery('member.change-mobile'),
  password: recovery('member.clear-password'),
  line: recovery('member.release-line'),
  cooling_off: recovery('member.lift-cooling-off'),
};
export type SupportRecovery = keyof typeof SUPPORT_RECOVERIES;

export async function beginRecovery(
  tx: Tx,
  kind: SupportRecovery,
  { memberId, mobile }: RecoveryOrder,
  { asker, approver }: Pair,
): Promise<void> {
  // Someone may have registered with it while the request waited.
  if (mobile && (await findMember(tx, { mobile }))) throw supportErrors.refusal('mobile_taken');
  await startRecovery(tx, { memberId, kind, newMobile: mobile, staffIds: [asker.id, approver.id] });
}

export const reopening = defineApproval<OfMember>({
  kind: 'member.reopen',
  roles: ['support'],
  errors: ['status_changed'],
});

export async function reopen(tx: Tx, { memberId }: OfMember): Promise<void> {
  const member = await lockPresent(tx, memberId);
  if (member.status !== 'terminated') throw supportErrors.refusal('status_changed');
  await setMemberStatus(tx, memberId, 'active');
  await notifyMember(tx, member, notice('unlocked'));
}

export const identityRelease = defineApproval<OfMember>({
  kind: 'member.release-identity',
  roles: ['support'],
  errors: ['status_changed'],
});

/** A verified member has proved the number, until an identity officer ends that. */
export async function lockUnproved(tx: Tx, memberId: string): Promise<PresentMember> {
  const member = await lockPresent(tx, memberId);
  if (member.tier === 'verified' || !member.identityHash)
    throw supportErrors.refusal('status_changed');
  return member;
}

export async function releaseUnprovedIdentity(tx: Tx, { memberId }: OfMember): Promise<void> {
  await releaseIdentity(tx, await lockUnproved(tx, memberId));
}
