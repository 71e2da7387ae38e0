import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { and, eq, inArray, isNotNull, or, sql, type SQLWrapper } from 'drizzle-orm';
import { mobileHashOf } from './identity';
import type { Member } from './read-member';
import { members, recoveries } from './schema';

/** A subquery of this person's member ids, deleted ones too. What is one-time is so across them. */
export function membershipsOf(db: Queryable, keys: Keys, member: Member): SQLWrapper {
  // A stranger who merely typed their number must not use up what is theirs.
  const isSamePerson = or(isNotNull(members.identityProvedAt), eq(members.status, 'deleted'));
  const sameIdentity = member.identityHash
    ? and(eq(members.identityHash, member.identityHash), isSamePerson)
    : undefined;
  const mobileHash = mobileHashOf(keys, member.mobile);
  const gaveItUp = db
    .select({ id: recoveries.memberId })
    .from(recoveries)
    .where(eq(recoveries.oldMobileHash, mobileHash));
  // An array, so that PostgreSQL can use an index for each of the alternatives.
  const sameMobile = member.mobile
    ? or(eq(members.mobileHash, mobileHash), sql`${members.id} = any(array${gaveItUp})`)
    : undefined;
  return db
    .select({ id: members.id })
    .from(members)
    .where(or(eq(members.id, member.id), sameIdentity, sameMobile));
}

/** A friend who has left still counts. Lock the member first where the answer decides something. */
export async function placesUsed(db: Queryable, keys: Keys, member: Member): Promise<number> {
  return db.$count(members, inArray(members.recommenderId, membershipsOf(db, keys, member)));
}
