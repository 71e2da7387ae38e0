import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { findMember, lockMember, mobileHashOf } from '@krapao/member/server';
import { members } from '@krapao/member/server/schema';
import { readSetting } from '@krapao/settings';
import { eq, inArray, or } from 'drizzle-orm';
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
  // The same person's earlier, deleted memberships count too.
  const sameIdentity = recommender.identityHash
    ? eq(members.identityHash, recommender.identityHash)
    : undefined;
  const selves = tx
    .select({ id: members.id })
    .from(members)
    .where(
      or(
        eq(members.id, recommender.id),
        sameIdentity,
        eq(members.mobileHash, mobileHashOf(keys, recommender.mobile)),
      ),
    );
  if ((await tx.$count(members, inArray(members.recommenderId, selves))) >= MAX_FRIENDS)
    throw authErrors.refusal('recommender_limit_reached', { max: MAX_FRIENDS });
  return recommender.id;
}
