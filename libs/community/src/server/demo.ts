import type { DemoStep } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { DEMO_MEMBER_IDS, requireMember } from '@krapao/member/server';
import { joinByCode } from './join';

const { verified, merchant, unverified, foreigner, corporate } = DEMO_MEMBER_IDS;

/** Each member, and their recommender. */
const JOINS = [
  [verified, corporate],
  [unverified, verified],
  [foreigner, verified],
  [merchant, foreigner],
] as const;

export function communityDemo(keys: Keys): DemoStep[] {
  return JOINS.map(([memberId, recommenderId]) => ({
    id: `join-${memberId}`,
    daysAgo: 118,
    time: '12:00',
    run: async (tx) =>
      joinByCode(tx, keys, memberId, (await requireMember(tx, recommenderId)).promotionCode),
  }));
}
