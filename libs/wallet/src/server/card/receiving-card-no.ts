import type { Queryable } from '@krapao/db';
import { requireMember } from '@krapao/member/server';
import { findCard } from './find-card';

/** The port of `community`, which links to a transfer. */
export async function receivingCardNo(
  db: Queryable,
  memberId: string,
): Promise<string | undefined> {
  const { tier } = await requireMember(db, memberId);
  const card = tier === 'verified' ? await findCard(db, memberId) : undefined;
  return card && !card.closedAt ? card.cardNo : undefined;
}
