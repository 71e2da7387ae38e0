import type { Queryable } from '@krapao/db';
import { beforeCursor, toPage } from '@krapao/http';
import { entriesView, journalsView, reasonText } from '@krapao/ledger';
import { findPromoAccount } from '@krapao/payments/server';
import type { CallOutput } from '@krapao/protocol';
import { and, desc, eq } from 'drizzle-orm';
import type { listPromoEntries } from '../../contract/balance';

export async function readPromoEntries(
  db: Queryable,
  memberId: string,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<CallOutput<typeof listPromoEntries>> {
  const accountId = (await findPromoAccount(db, memberId)) ?? 0;
  const { id, at, amount, reason } = entriesView;
  const rows = await db
    .select({ id, at, amount, reason, details: journalsView.details })
    .from(entriesView)
    .innerJoin(journalsView, eq(journalsView.id, entriesView.journalId))
    .where(and(eq(entriesView.accountId, accountId), beforeCursor(id, cursor)))
    .orderBy(desc(id))
    .limit(limit + 1);
  const entries = rows.map((row) => ({
    id: row.id,
    at: row.at.toISOString(),
    amountHundredths: row.amount,
    reason: reasonText(row.reason),
    otherParty: row.details[row.amount > 0 ? 'from' : 'to']?.name,
  }));
  return toPage(entries, limit, (entry) => entry.id);
}
