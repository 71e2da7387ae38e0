import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import {
  findMember,
  lockMember,
  type Member,
  recordSecurityEvent,
  requireActive,
  revealIdentity,
  setPassword,
  setPin,
  startCoolingOff,
  updateMember,
  wasUnlinkedLately,
} from '@krapao/member/server';
import { authErrors, birthDateLocalOf, type Claim, matchesBirthDate } from '../../contract';
import { checkDetails, identityMismatch } from './check-details';
import type { FirstSecrets } from './first-secrets';
import type { Visitor } from './mobile-proof';

/** Carriers hand out numbers again, so the OTP alone does not show that this is the same person. */
export async function vetClaim(
  tx: Tx,
  keys: Keys,
  { mobile }: Visitor,
  claim: Claim,
): Promise<Member> {
  const holder = await findMember(tx, { mobile });
  if (!holder) throw authErrors.refusal('not_a_member');
  const member = await lockMember(tx, holder.id);
  if (member.lineUserId) throw authErrors.refusal('already_member');

  const onRecord = revealIdentity(keys, member);
  const isRightKind = (claim.kind === 'citizen') === (member.nationality === 'TH');
  // A number that yielded to its owner is gone from the record. Two staff have vouched in its place.
  const isKnown = onRecord
    ? onRecord.number === claim.identity
    : await wasUnlinkedLately(tx, member.id);
  if (!isRightKind || !isKnown) throw identityMismatch(claim);
  if (!matchesBirthDate(member.birthDate, birthDateLocalOf(claim.birthDate)))
    throw authErrors.refusal('birth_date_mismatch');
  requireActive(member);
  await checkDetails(tx, keys, claim, member.id);
  return member;
}

export async function claimOldMembership(
  tx: Tx,
  keys: Keys,
  visitor: Visitor,
  claim: Claim,
  { pin, password }: FirstSecrets,
): Promise<Member> {
  const member = await vetClaim(tx, keys, visitor, claim);
  const { email, language } = claim;
  await updateMember(tx, member.id, {
    lineUserId: visitor.lineUserId,
    email,
    language,
    emailVerifiedAt: email === member.email ? member.emailVerifiedAt : null,
  });
  await setPin(tx, member.id, pin);
  await setPassword(tx, member.id, password);
  // A phone and an ID card give all that a claim asks for, and the password is the claimer's own.
  await startCoolingOff(tx, member.id, (await wasUnlinkedLately(tx, member.id)) ? null : 'review');
  await recordSecurityEvent(tx, member.id, 'line_move');
  return member;
}
