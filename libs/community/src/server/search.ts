import type { Db, Queryable } from '@krapao/db';
import { countAgainstLimit, type Platform } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  findMember,
  holdersOf,
  maskedName,
  notifyMember,
  requireMember,
  type Member,
} from '@krapao/member/server';
import { absoluteLink, commonErrors } from '@krapao/protocol';
import { communityErrors, parseSearch, type FoundFriend, type SearchFormat } from '../contract';
import { notice } from './notices';

// Counted on the friend, so that several members cannot pester one between them.
const REMINDERS = { name: 'verify-reminders', max: 1, windowSeconds: 24 * 3600 };

async function relationOf(
  db: Queryable,
  memberId: string,
  other: Member,
): Promise<FoundFriend['relation'] | undefined> {
  if (other.recommenderId === memberId) return 'friend';
  if ((await requireMember(db, memberId)).recommenderId === other.id) return 'recommender';
  const above = other.recommenderId && (await requireMember(db, other.recommenderId)).recommenderId;
  return above === memberId ? 'friend_of_friend' : undefined;
}

/** A stranger is not found, or this would tell anyone whose numbers are members'. */
export async function findByFormat(
  db: Queryable,
  keys: Keys,
  memberId: string,
  { format, text }: { format: SearchFormat; text: string },
): Promise<Member> {
  const number = parseSearch(format, text);
  if (!number) throw communityErrors.refusal(`${format}_invalid`);
  const kind = format === 'passport' ? 'passport' : 'citizen';
  const holders =
    format === 'phone'
      ? [await findMember(db, { mobile: number })]
      : await holdersOf(db, keys, { kind, number });
  for (const holder of holders) {
    if (holder && (holder.id === memberId || (await relationOf(db, memberId, holder))))
      return holder;
  }
  throw communityErrors.refusal(`${format}_not_found`);
}

export async function requireRelation(
  db: Queryable,
  memberId: string,
  other?: Member,
): Promise<FoundFriend['relation']> {
  const relation = other?.status === 'active' && (await relationOf(db, memberId, other));
  if (!relation) throw communityErrors.refusal('not_in_community');
  return relation;
}

export async function remind(
  db: Db,
  { publicUrl }: Platform,
  memberId: string,
  friendId: string,
): Promise<void> {
  await db.transaction(async (tx) => {
    const found = await findMember(tx, { id: friendId });
    await requireRelation(tx, memberId, found);
    const friend = await requireMember(tx, friendId);
    if (friend.tier === 'verified') throw communityErrors.refusal('already_verified');
    await countAgainstLimit(tx, `member:${friendId}`, REMINDERS).catch((error: unknown) => {
      throw commonErrors.is(error, 'rate_limited')
        ? communityErrors.refusal('already_reminded')
        : error;
    });
    const name = maskedName(await requireMember(tx, memberId));
    const link = absoluteLink(publicUrl, '/kyc');
    await notifyMember(tx, friend, notice('reminderToVerify', { name, link }, { link: '/kyc' }));
  });
}
