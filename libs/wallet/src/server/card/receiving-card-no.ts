import type { Queryable } from '@krapao/db';
import { findCard } from './find-card';

/** The port of `community`, which links to a transfer. */
export async function receivingCardNo(
  db: Queryable,
  memberId: string,
): Promise<string | undefined> {
  const card = await findCard(db, memberId);
  return card?.holder.tier === 'verified' ? card.cardNo : undefined;
}
