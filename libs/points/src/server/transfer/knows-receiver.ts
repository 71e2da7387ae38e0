import type { Queryable } from '@krapao/db';
import { entriesView } from '@krapao/ledger';
import { findMember, requireMember } from '@krapao/member/server';
import { parseDigits } from '@krapao/thai';
import { and, eq, lt } from 'drizzle-orm';
import { findAccount } from '../accounts';
import { reasons } from '../ledger-terms';

/** A recommender, a direct friend or an earlier receiver is on the member's own screens already. */
export async function knowsReceiver(
  db: Queryable,
  memberId: string,
  typedId: string,
): Promise<boolean> {
  const id = parseDigits(typedId, 13);
  const receiver = id ? await findMember(db, { id }) : undefined;
  if (!receiver) return false;
  const { recommenderId } = await requireMember(db, memberId);
  if (recommenderId === receiver.id || receiver.recommenderId === memberId) return true;

  const own = await findAccount(db, memberId, 'wallet');
  const theirs = await findAccount(db, receiver.id, 'wallet');
  if (!own || !theirs) return false;
  const sent = and(
    eq(entriesView.accountId, own.id),
    eq(entriesView.otherAccountId, theirs.id),
    eq(entriesView.reason, reasons.point_transfer),
    lt(entriesView.amount, 0),
  );
  return (
    (await db.select({ id: entriesView.id }).from(entriesView).where(sent).limit(1)).length > 0
  );
}
