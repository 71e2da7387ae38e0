import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { findMember, lockMember } from '@krapao/member/server';
import { members } from '@krapao/member/server/schema';
import { readSetting } from '@krapao/settings';
import { eq } from 'drizzle-orm';
import { authErrors, MAX_FRIENDS, parsePromotionCode } from '../../contract';
import { defaultPromotionCode } from '../settings';

/**
 * The id of the code's owner, or null for the operator's own code. Their row stays locked, so that
 * parallel registrations count one after another. A friend who has left still counts.
 */
export async function reserveRecommender(
  tx: Tx,
  keys: Keys,
  typedCode: string,
): Promise<string | null> {
  if (!typedCode) return null;
  const promotionCode = parsePromotionCode(typedCode);
  if (!promotionCode) throw authErrors.refusal('promotion_code_not_found');
  if (promotionCode === parsePromotionCode(await readSetting(tx, defaultPromotionCode)))
    return null;

  const owner = await findMember(tx, keys, { promotionCode });
  const recommender = owner && (await lockMember(tx, owner.id));
  if (recommender?.status !== 'active') throw authErrors.refusal('promotion_code_not_found');
  if ((await tx.$count(members, eq(members.recommenderId, recommender.id))) >= MAX_FRIENDS)
    throw authErrors.refusal('recommender_limit_reached', { max: MAX_FRIENDS });
  return recommender.id;
}
