import { lockName, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { MAX_FRIENDS, parsePromotionCode } from '@krapao/member/contract';
import {
  findMember,
  lockMember,
  maskedName,
  notifyMember,
  placesUsed,
  requireActive,
  requireMember,
  updateMember,
  type Member,
} from '@krapao/member/server';
import { communityErrors } from '../contract';

import { notice } from './notices';

const LEADS_TO = `
  with recursive line (id) as (
    select $1::text union select recommender_id from member.members_view join line using (id)
  ) select from line where id = $2`;

/** Gives the code's owner, with both members locked. */
export async function vetJoining(
  tx: Tx,
  keys: Keys,
  memberId: string,
  typedCode: string,
): Promise<Member> {
  const promotionCode = parsePromotionCode(typedCode);
  const found = promotionCode ? await findMember(tx, { promotionCode }) : undefined;
  if (!found) throw communityErrors.refusal('promotion_code_not_found');
  // One at a time, since two joins far apart could close a circle between them.
  await lockName(tx, 'community.join');
  for (const id of [memberId, found.id].sort()) await lockMember(tx, id);

  const member = await requireMember(tx, memberId);
  const owner = await requireMember(tx, found.id);
  requireActive(member);
  if (member.recommenderId) throw communityErrors.refusal('already_in_community');
  if (owner.status !== 'active') throw communityErrors.refusal('promotion_code_not_found');
  if ((await tx.query(LEADS_TO, [owner.id, memberId])).length > 0)
    throw communityErrors.refusal('own_community');
  if ((await placesUsed(tx, keys, owner)) >= MAX_FRIENDS) {
    throw communityErrors.refusal('recommender_limit_reached', { max: MAX_FRIENDS });
  }
  return owner;
}

export async function joinByCode(
  tx: Tx,
  keys: Keys,
  memberId: string,
  typedCode: string,
): Promise<Member> {
  const owner = await vetJoining(tx, keys, memberId, typedCode);
  await updateMember(tx, memberId, { recommenderId: owner.id });
  return owner;
}

/** However they came: by registering with a code or link, or by joining later. */
export async function tellRecommender(tx: Tx, memberId: string): Promise<void> {
  const friend = await requireMember(tx, memberId);
  if (friend.recommenderId && friend.status !== 'deleted')
    await notifyMember(
      tx,
      friend.recommenderId,
      notice('friendJoined', { name: maskedName(friend) }),
    );
}
