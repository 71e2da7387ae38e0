import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { findMember } from '@krapao/member/server';
import type { Refusal } from '@krapao/protocol';
import { authErrors, isInFuture, type Claim } from '../../contract';
import { requireStrongPassword } from '../strength';

export function identityMismatch({ kind }: Claim): Refusal {
  return authErrors.refusal(kind === 'citizen' ? 'citizen_id_mismatch' : 'passport_mismatch');
}

/** What holds for a newcomer and an old member alike. `ownId` is the old member's. */
export async function checkDetails(
  db: Queryable,
  keys: Keys,
  details: Claim & { nationality?: string },
  ownId?: string,
): Promise<void> {
  const { kind, identity: number, nationality, email } = details;
  if (isInFuture(details.birthDate, db.now())) throw authErrors.refusal('birth_date_in_future');
  requireStrongPassword(details.password);

  const byIdentity = await findMember(db, keys, { identity: { kind, number, nationality } });
  if (byIdentity && byIdentity.id !== ownId) throw identityMismatch(details);
  const byEmail = await findMember(db, keys, { email });
  if (byEmail && byEmail.id !== ownId) throw authErrors.refusal('email_already_bound');
}
