import type { Queryable, Tx } from '@krapao/db';
import {
  lockMember,
  maskedName,
  memberProfile,
  membersView,
  requireActive,
} from '@krapao/member/server';
import { parseDigits } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { notebookErrors, parseCardNo, type SavedReceiver } from '../../contract';
import { cards, savedReceivers } from '../schema';

const MOST_ENTRIES = 200;
const alphabetical = new Intl.Collator('th');

/** An entry names the member, so it follows them to a printed card's number. */
export async function readNotebook(db: Queryable, memberId: string): Promise<SavedReceiver[]> {
  const rows = await db
    .select({ entry: savedReceivers, cardNo: cards.cardNo, holder: memberProfile })
    .from(savedReceivers)
    .innerJoin(cards, eq(cards.memberId, savedReceivers.receiverId))
    .innerJoin(membersView, eq(membersView.id, savedReceivers.receiverId))
    .where(eq(savedReceivers.memberId, memberId));
  return rows
    .map(({ entry: { id: entryId, nickname }, cardNo, holder }) => ({
      entryId,
      nickname,
      cardNo,
      name: maskedName(holder),
    }))
    .sort((a, b) => alphabetical.compare(a.nickname, b.nickname));
}

export async function addToNotebook(
  tx: Tx,
  memberId: string,
  { number, nickname }: { number: string; nickname: string },
): Promise<SavedReceiver> {
  const cardNo = parseCardNo(number);
  const receiverId = parseDigits(number, 13);
  const sought = cardNo ? eq(cards.cardNo, cardNo) : receiverId && eq(cards.memberId, receiverId);
  if (!sought) throw notebookErrors.refusal('receiver_invalid');
  const [found] = await tx
    .select({ cardNo: cards.cardNo, holder: memberProfile })
    .from(cards)
    .innerJoin(membersView, eq(membersView.id, cards.memberId))
    .where(and(sought, eq(membersView.status, 'active')));
  if (!found) throw notebookErrors.refusal('receiver_not_found');
  if (found.holder.id === memberId) throw notebookErrors.refusal('receiver_is_self');

  requireActive(await lockMember(tx, memberId));
  const saved = await readNotebook(tx, memberId);
  const twin = saved.find((entry) => entry.cardNo === found.cardNo);
  if (twin) throw notebookErrors.refusal('receiver_saved', { nickname: twin.nickname });
  if (saved.length >= MOST_ENTRIES) {
    throw notebookErrors.refusal('notebook_full', { max: MOST_ENTRIES });
  }
  const id = crypto.randomUUID();
  await tx.insert(savedReceivers).values({ id, memberId, receiverId: found.holder.id, nickname });
  return { entryId: id, nickname, cardNo: found.cardNo, name: maskedName(found.holder) };
}
