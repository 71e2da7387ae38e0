import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { and, eq, isNotNull, ne, sql, type Column, type SQL } from 'drizzle-orm';
import { hasIdentity, type Identity } from './identity';
import type { Member } from './read-member';
import { members } from './schema';

/** Each in its clean form. An email counts only once it is verified. */
export type MemberKey =
  | { id: string }
  | { mobile: string }
  | { lineUserId: string }
  | { promotionCode: string }
  | { email: string };

function matching(by: MemberKey): SQL | undefined {
  if ('id' in by) return eq(members.id, by.id);
  if ('mobile' in by) return eq(members.mobile, by.mobile);
  if ('lineUserId' in by) return eq(members.lineUserId, by.lineUserId);
  if ('promotionCode' in by) return eq(members.promotionCode, by.promotionCode);
  return and(eq(members.email, by.email), isNotNull(members.emailVerifiedAt));
}

const isPresent = ne(members.status, 'deleted');

/** By exact match, among the members who have not been deleted. */
export async function findMember(db: Queryable, by: MemberKey): Promise<Member | undefined> {
  const [member] = await db
    .select()
    .from(members)
    .where(and(matching(by), isPresent));
  return member;
}

/** Anyone can type a number, so several may hold it. At most one has proved it. */
export function holdersOf(db: Queryable, keys: Keys, identity: Identity): Promise<Member[]> {
  return db
    .select()
    .from(members)
    .where(and(hasIdentity(keys, identity), isPresent))
    .orderBy(members.id);
}

/** A subquery of the ids of those who hold the number whose `identityHashOf` is in this column. */
export function holdersOfHash(identityHash: Column): SQL {
  return sql`select ${members.id} from ${members} where ${and(eq(members.identityHash, identityHash), isPresent)}`;
}

export function countVerifiedMembers(db: Queryable): Promise<number> {
  return db.$count(members, and(eq(members.tier, 'verified'), isPresent));
}
