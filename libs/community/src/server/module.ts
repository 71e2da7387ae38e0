import { handle, type Platform, type ServerModule } from '@krapao/http';
import { onEvent } from '@krapao/jobs';
import { maskedName, memberJoined } from '@krapao/member/server';
import {
  checkCode,
  findFriend,
  getCommunity,
  joinCommunity,
  listFriendsOf,
  remindToVerify,
} from '../contract';
import { communityDemo } from './demo';
import { readCommunity, readFriendsOf } from './friends';
import { joinByCode, tellRecommender, vetJoining } from './join';
import type { CommunityPorts } from './ports';
import { findByFormat, remind, requireRelation } from './search';

export function communityModule(platform: Platform, ports: CommunityPorts = {}): ServerModule {
  const { keys } = platform;
  return {
    name: 'community',
    calls: [
      handle(getCommunity, ({ db, caller }) => readCommunity(db, keys, ports, caller.memberId)),
      handle(listFriendsOf, ({ db, caller, input }) =>
        readFriendsOf(db, caller.memberId, input.friendId),
      ),
      handle(checkCode, async ({ db, caller, input }) => ({
        name: maskedName(
          await db.transaction((tx) => vetJoining(tx, keys, caller.memberId, input.promotionCode)),
        ),
      })),
      handle(joinCommunity, ({ db, caller, input }) =>
        db.transaction(async (tx) => {
          await joinByCode(tx, keys, caller.memberId, input.promotionCode);
          await tellRecommender(tx, caller.memberId);
          return {};
        }),
      ),
      handle(findFriend, async ({ db, caller, input }) => {
        const friend = await findByFormat(db, keys, caller.memberId, input);
        const relation = await requireRelation(db, caller.memberId, friend);
        const cardNo = (await ports.receivingCardNo?.(db, friend.id)) ?? null;
        return { id: friend.id, name: maskedName(friend), tier: friend.tier, relation, cardNo };
      }),
      handle(remindToVerify, async ({ db, caller, input }) => {
        await remind(db, platform, caller.memberId, input.friendId);
        return {};
      }),
    ],
    workers: [
      onEvent(memberJoined, 'community.tell-recommender', (tx, { memberId }) =>
        tellRecommender(tx, memberId),
      ),
    ],
    demo: communityDemo(keys),
  };
}
