import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { MAX_FRIENDS, parsePromotionCode } from '@krapao/member/contract';
import { findMember, lockMember, placesUsed } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { authErrors } from '../../contract';
import { defaultPromotionCode } from '../settings';

/**
 * The id of the code's owner, or null for the operator's own code. Their row stays locked, so that
 * parallel registrations count one after another.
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

  const owner = await findMember(tx, { promotionCode });
  const recommender = owner && (await lockMember(tx, owner.id));
  if (recommender?.status !== 'active') throw authErrors.refusal('promotion_code_not_found');
  if ((await placesUsed(tx, keys, recommender)) >= MAX_FRIENDS)
    throw authErrors.refusal('recommender_limit_reached', { max: MAX_FRIENDS });
  return recommender.id;
}
