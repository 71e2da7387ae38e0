import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { and, eq, isNull, or, sql } from 'drizzle-orm';
import type { CaseDetails, CaseSummary } from '../../contract';
import { holds, type Claim } from '../claims/schema';
import { readMessages } from './messages';
import { findClaim, numberOf } from './rows';
import { messages, type Case } from './schema';

export async function summaryFor(
  db: Queryable,
  found: Case,
  memberId: string,
): Promise<CaseSummary> {
  const isReporter = found.memberId === memberId;
  const held = await db
    .select({
      asset: holds.asset,
      amount: sql`sum(${holds.amount})`.mapWith(Number),
      until: holds.lapsesAt,
    })
    .from(holds)
    .where(
      and(
        eq(holds.caseId, found.id),
        isNull(holds.outcome),
        isReporter ? undefined : eq(holds.memberId, memberId),
      ),
    )
    .groupBy(holds.asset, holds.lapsesAt)
    .orderBy(holds.lapsesAt);
  return {
    caseId: numberOf(found),
    kind: found.kind,
    status: found.status,
    role: isReporter ? 'reporter' : 'holder',
    openedAt: found.openedAt.toISOString(),
    held: held.map((part) => ({ ...part, until: part.until.toISOString() })),
  };
}

/** A buyer is refunded in full or not at all, and does not learn what the store lacks. */
function claimFor(found: Case, claim: Claim, memberId: string): CaseDetails['claim'] {
  const shown = { ...claim, answerBy: claim.answerBy?.toISOString() ?? null };
  if (found.kind !== 'dispute' || found.memberId !== memberId) return shown;
  return { ...shown, shortfall: 0, returned: found.status === 'upheld' ? claim.amount : 0 };
}

/** A party reads their own thread. A store's owner also reads what the buyer wrote when disputing. */
export async function detailsFor(
  db: Queryable,
  keys: Keys,
  found: Case,
  memberId: string,
): Promise<CaseDetails> {
  const claim = await findClaim(db, found);
  const isDirect = found.memberId === memberId || claim?.respondentId === memberId;
  const own = eq(messages.memberId, memberId);
  const complaint = sql`${messages.id} = (select min(id) from ${messages} first where first.case_id = ${found.id})
    and ${messages.memberId} = ${found.memberId} and ${messages.staffId} is null and ${messages.at} = ${found.openedAt}`;
  const thread = await readMessages(
    db,
    keys,
    found,
    found.kind === 'dispute' ? or(own, complaint) : own,
  );
  return {
    ...(await summaryFor(db, found, memberId)),
    dueAt: found.dueAt.toISOString(),
    transactionId: isDirect ? found.transactionId : null,
    claim: claim && isDirect ? claimFor(found, claim, memberId) : null,
    messages: thread.map((message) => {
      const writer = message.memberId === memberId ? 'me' : 'buyer';
      return { ...message, from: message.staffId ? 'staff' : writer };
    }),
  };
}
