import { isUniqueViolation, type Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { requireFile } from '@krapao/media/server';
import {
  acceptProof,
  holdersOf,
  lockMember,
  releaseIdentity,
  sealIdentity,
  updateMember,
} from '@krapao/member/server';
import { recordAudit } from '@krapao/staff/server';
import { bangkokDay } from '@krapao/thai';
import { reviewErrors } from '../../contract/review';
import { identityOf, mustYield } from '../identity';
import { openForm, readSubmission, type Case } from '../records';

/** What the officer has checked against the document replaces what was typed at registration. */
export async function adoptIdentity(
  tx: Tx,
  keys: Keys,
  officer: Pick<StaffCaller, 'staffId'>,
  found: Case,
): Promise<void> {
  const { form: sealed, expiresOn, identityHash, frames } = await readSubmission(tx, found);
  if (expiresOn && expiresOn < bangkokDay(tx.now()))
    throw reviewErrors.refusal('cannot_approve_expired');
  const form = openForm(keys, sealed);
  const identity = identityOf(found.kind, form);

  for (const { id } of await holdersOf(tx, keys, identity)) {
    const holder = id !== found.memberId && (await lockMember(tx, id));
    if (!holder || holder.identityHash !== identityHash) continue;
    if (!mustYield(holder)) throw reviewErrors.refusal('identity_held');
    await releaseIdentity(tx, holder);
    await recordAudit(tx, officer, { action: 'member.release-identity', subject: `member:${id}` });
  }

  // Head turns are proof of the same person only if they were taken since the cooling-off began.
  if (frames[0] && found.member.identityHash === identityHash) {
    const { uploadedAt } = await requireFile(tx, frames[0].fileId);
    await acceptProof(tx, found.memberId, 'review', uploadedAt);
  }

  const { firstNameTh, lastNameTh, firstNameEn, lastNameEn, birthDate } = form;
  await updateMember(tx, found.memberId, {
    firstNameTh,
    lastNameTh,
    firstNameEn,
    lastNameEn,
    birthDate,
    nationality: identity.nationality ?? 'TH',
    ...sealIdentity(keys, identity),
    identityProvedAt: tx.now(),
  }).catch((error: unknown) => {
    throw isUniqueViolation(error, 'members_identity')
      ? reviewErrors.refusal('identity_held')
      : error;
  });
}
