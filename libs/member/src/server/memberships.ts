import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { eq, inArray, or, type SQLWrapper } from 'drizzle-orm';
import { mobileHashOf } from './identity';
import type { Member } from './read-member';
import { members } from './schema';

/** A subquery of this person's member ids, deleted ones too. What is one-time is so across them. */
export function membershipsOf(db: Queryable, keys: Keys, member: Member): SQLWrapper {
  const sameIdentity = member.identityHash
    ? eq(members.identityHash, member.identityHash)
    : undefined;
  const sameMobile = eq(members.mobileHash, mobileHashOf(keys, member.mobile));
  return db
    .select({ id: members.id })
    .from(members)
    .where(or(eq(members.id, member.id), sameIdentity, sameMobile));
}

/** A friend who has left still counts. Lock the member first where the answer decides something. */
export async function placesUsed(db: Queryable, keys: Keys, member: Member): Promise<number> {
  return db.$count(members, inArray(members.recommenderId, membershipsOf(db, keys, member)));
}
