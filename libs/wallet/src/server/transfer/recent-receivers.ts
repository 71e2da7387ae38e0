import type { Queryable } from '@krapao/db';
import { entriesView } from '@krapao/ledger';
import { maskedName, memberProfile, membersView } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { and, desc, eq, lt } from 'drizzle-orm';
import { findCard } from '../card/find-card';
import { cards } from '../schema';

const TRANSFERS_READ = 50;
const RECEIVERS_SHOWN = 5;

export async function recentReceivers(
  db: Queryable,
  memberId: string,
): Promise<{ cardNo: string; name: Localized }[]> {
  const card = await findCard(db, memberId);
  if (!card) return [];
  const sent = await db
    .select({ cardNo: cards.cardNo, holder: memberProfile })
    .from(entriesView)
    .innerJoin(cards, eq(cards.accountId, entriesView.otherAccountId))
    .innerJoin(
      membersView,
      and(eq(membersView.id, cards.memberId), eq(membersView.status, 'active')),
    )
    .where(
      and(
        eq(entriesView.accountId, card.accountId),
        eq(entriesView.reason, 'card_transfer'),
        lt(entriesView.amount, 0),
      ),
    )
    .orderBy(desc(entriesView.at), desc(entriesView.id))
    .limit(TRANSFERS_READ);
  const latest = new Map(
    sent.map(({ cardNo, holder }) => [cardNo, { cardNo, name: maskedName(holder) }]),
  );
  return [...latest.values()].slice(0, RECEIVERS_SHOWN);
}
