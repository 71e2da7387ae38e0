import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { and, eq, isNotNull, ne, type SQL } from 'drizzle-orm';
import { hasIdentity, type Identity } from './identity';
import type { Member } from './read-member';
import { members } from './schema';

/** Each in its clean form. An email counts only once it is verified. */
export type MemberKey =
  | { mobile: string }
  | { identity: Identity }
  | { lineUserId: string }
  | { promotionCode: string }
  | { email: string };

function matching(keys: Keys, by: MemberKey): SQL | undefined {
  if ('mobile' in by) return eq(members.mobile, by.mobile);
  if ('identity' in by) return hasIdentity(keys, by.identity);
  if ('lineUserId' in by) return eq(members.lineUserId, by.lineUserId);
  if ('promotionCode' in by) return eq(members.promotionCode, by.promotionCode);
  return and(eq(members.email, by.email), isNotNull(members.emailVerifiedAt));
}

/** By exact match, among the members who have not been deleted. A key that fits two finds neither. */
export async function findMember(
  db: Queryable,
  keys: Keys,
  by: MemberKey,
): Promise<Member | undefined> {
  const [member, another] = await db
    .select()
    .from(members)
    .where(and(matching(keys, by), ne(members.status, 'deleted')));
  return another ? undefined : member;
}
