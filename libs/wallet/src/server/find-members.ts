import { findMembersBy } from '@krapao/member/server';
import { eq } from 'drizzle-orm';
import { holderOfCard } from './card/holder-of-card';
import { payouts } from './schema';

/** By a card's number, or a withdrawal's reference, which is no slip's until it is paid. */
export const cardFinder = findMembersBy(async (db, reference) => {
  const [payout] = await db
    .select({ memberId: payouts.memberId })
    .from(payouts)
    .where(eq(payouts.id, reference));
  const memberId = payout?.memberId ?? (await holderOfCard(db, reference));
  return memberId ? [memberId] : [];
});
