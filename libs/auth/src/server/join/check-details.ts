import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import {
  findMember,
  hasReachedAge,
  holdersOf,
  joiningAge,
  requireStrongPassword,
} from '@krapao/member/server';
import type { Refusal } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { authErrors, isInFuture, type Claim } from '../../contract';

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
  const age = await readSetting(db, joiningAge);
  if (!hasReachedAge(details, age, db.now())) throw authErrors.refusal('too_young', { age });
  await requireStrongPassword(details.password);

  // A number that someone only typed keeps nobody out. An old member's came from the operator's records.
  const holders = await holdersOf(db, keys, { kind, number, nationality });
  const isTaken = holders.some(
    ({ id, identityProvedAt, lineUserId }) => id !== ownId && (identityProvedAt || !lineUserId),
  );
  if (isTaken) throw identityMismatch(details);
  const byEmail = await findMember(db, { email });
  if (byEmail && byEmail.id !== ownId) throw authErrors.refusal('email_already_bound');
}
