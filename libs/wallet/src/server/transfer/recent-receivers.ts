import type { Queryable } from '@krapao/db';
import { entries } from '@krapao/ledger';
import { maskedName } from '@krapao/member/server';
import { members } from '@krapao/member/server/schema';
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
    .select({ cardNo: cards.cardNo, holder: members })
    .from(entries)
    .innerJoin(cards, eq(cards.accountId, entries.otherAccountId))
    .innerJoin(members, and(eq(members.id, cards.memberId), eq(members.status, 'active')))
    .where(
      and(
        eq(entries.accountId, card.accountId),
        eq(entries.reason, 'card_transfer'),
        lt(entries.amount, 0),
      ),
    )
    .orderBy(desc(entries.at), desc(entries.id))
    .limit(TRANSFERS_READ);
  const latest = new Map(
    sent.map(({ cardNo, holder }) => [cardNo, { cardNo, name: maskedName(holder) }]),
  );
  return [...latest.values()].slice(0, RECEIVERS_SHOWN);
}
