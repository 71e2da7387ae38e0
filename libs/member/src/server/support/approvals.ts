import { isUniqueViolation, type Tx } from '@krapao/db';
import { defineApproval } from '@krapao/staff/server';
import { maskMobile } from '@krapao/thai';
import { supportErrors } from '../../contract/support';
import { notifyMember } from '../notify-member';
import { releaseIdentity } from '../release-identity';
import { clearPassword } from '../secrets/password';
import { endSessions } from '../sessions';
import { setMemberStatus, updateMember } from '../update-member';
import { notices } from './notices';
import { lockPresent, type PresentMember } from './present-member';

export interface OfMember {
  memberId: string;
}
type NewMobile = OfMember & { mobile: string };

export const mobileChange = defineApproval<NewMobile>({
  kind: 'member.change-mobile',
  roles: ['support'],
  errors: ['mobile_taken'],
});

export async function changeMobile(tx: Tx, { memberId, mobile }: NewMobile): Promise<void> {
  const member = await lockPresent(tx, memberId);
  // Someone may have registered with it while the request waited.
  await updateMember(tx, memberId, { mobile }).catch((error: unknown) => {
    throw isUniqueViolation(error, 'members_mobile')
      ? supportErrors.refusal('mobile_taken')
      : error;
  });
  await endSessions(tx, memberId);
  await notifyMember(tx, member, notices.mobileChanged(maskMobile(mobile)));
}

export const passwordClearing = defineApproval<OfMember>({
  kind: 'member.clear-password',
  roles: ['support'],
});

export async function clearForgottenPassword(tx: Tx, { memberId }: OfMember): Promise<void> {
  const member = await lockPresent(tx, memberId);
  await clearPassword(tx, memberId);
  await endSessions(tx, memberId);
  await notifyMember(tx, member, notices.passwordCleared);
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
  await notifyMember(tx, member, notices.unlocked);
}

export const lineRelease = defineApproval<OfMember>({
  kind: 'member.release-line',
  roles: ['support'],
});

/** For one who has lost LINE, password and PIN. They claim with an OTP, identity number and birthdate. */
export async function releaseLineAccount(tx: Tx, { memberId }: OfMember): Promise<void> {
  await notifyMember(tx, await lockPresent(tx, memberId), notices.lineReleased);
  await updateMember(tx, memberId, { lineUserId: null });
  await endSessions(tx, memberId);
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
