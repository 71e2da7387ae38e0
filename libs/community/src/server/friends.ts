import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import {
  maskedName,
  membersView,
  placesUsed,
  requireMember,
  type MemberProfile,
} from '@krapao/member/server';
import { and, eq, inArray, ne } from 'drizzle-orm';
import { communityErrors, type Community, type Person } from '../contract';
import type { CommunityPorts } from './ports';
import { t } from './texts';

const FORMER = t('formerMember');

function friendsOf(db: Queryable, ids: string[]): Promise<MemberProfile[]> {
  const present = and(inArray(membersView.recommenderId, ids), ne(membersView.status, 'deleted'));
  return db.select().from(membersView).where(present).orderBy(membersView.registeredAt);
}

const personOf = (member: MemberProfile): Person => ({
  name: maskedName(member),
  createdAt: member.registeredAt.toISOString(),
  tier: member.tier,
});

export async function readCommunity(
  db: Queryable,
  keys: Keys,
  ports: CommunityPorts,
  memberId: string,
): Promise<Community> {
  const member = await requireMember(db, memberId);
  const recommender = member.recommenderId ? await requireMember(db, member.recommenderId) : null;
  const friends = await friendsOf(db, [memberId]);
  const theirs = await friendsOf(
    db,
    friends.map(({ id }) => id),
  );
  const bonuses = await ports.bonusByFriend?.(db, memberId);
  return {
    recommender: recommender && {
      name: recommender.status === 'deleted' ? FORMER : maskedName(recommender),
    },
    promotionCode: member.promotionCode,
    placesUsed: await placesUsed(db, keys, member),
    friends: friends.map((friend) => ({
      ...personOf(friend),
      id: friend.id,
      bonus: bonuses?.get(friend.id) ?? 0,
      popularity: theirs.filter(({ recommenderId }) => recommenderId === friend.id).length,
    })),
  };
}

export async function readFriendsOf(
  db: Queryable,
  memberId: string,
  friendId: string,
): Promise<{ name: Person['name']; friends: Person[] }> {
  const direct = and(eq(membersView.id, friendId), eq(membersView.recommenderId, memberId));
  const [friend] = await db.select().from(membersView).where(direct);
  if (!friend || friend.status === 'deleted') throw communityErrors.refusal('not_in_community');
  return { name: maskedName(friend), friends: (await friendsOf(db, [friendId])).map(personOf) };
}
