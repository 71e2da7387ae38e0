import { compiled, type Queryable } from '@krapao/db';
import { memberErrors } from '@krapao/member/contract';
import {
  memberProfile,
  membersView,
  requireMember,
  type MemberProfile,
} from '@krapao/member/server';
import { eq, type Column } from 'drizzle-orm';
import { parseCardNo, walletErrors } from '../../contract';
import { cards } from '../schema';

export type Card = typeof cards.$inferSelect;
export type HeldCard = Card & { holder: MemberProfile };

type FindHeld = (
  db: Queryable,
  by: { value: string },
) => Promise<{ card: Card; holder: MemberProfile }[]>;

const heldBy = (column: Column): FindHeld =>
  compiled(['value'], (db, { value }) =>
    db
      .select({ card: cards, holder: memberProfile })
      .from(cards)
      .innerJoin(membersView, eq(membersView.id, cards.memberId))
      .where(eq(column, value)),
  );
const ofMember = heldBy(cards.memberId);
const ofNumber = heldBy(cards.cardNo);

export async function findCard(db: Queryable, memberId: string): Promise<Card | undefined> {
  const [card] = await db.select().from(cards).where(eq(cards.memberId, memberId));
  return card;
}

export async function requireCard(db: Queryable, memberId: string): Promise<Card> {
  const card = await findCard(db, memberId);
  if (!card) throw walletErrors.refusal('card_not_ready');
  return card;
}

/** The card is for verified Thai members only. */
export function requireEligible(member: MemberProfile): void {
  if (member.nationality !== 'TH') throw walletErrors.refusal('card_unsupported_for_foreigners');
  if (member.tier !== 'verified') throw memberErrors.refusal('verify_identity_first');
}

export async function requirePayingCard(db: Queryable, memberId: string): Promise<HeldCard> {
  const [found] = await ofMember(db, { value: memberId });
  requireEligible(found?.holder ?? (await requireMember(db, memberId)));
  if (!found || found.card.closedAt) throw walletErrors.refusal('card_not_ready');
  return { ...found.card, holder: found.holder };
}

export async function requireReceivingCard(db: Queryable, typedCardNo: string): Promise<HeldCard> {
  const cardNo = parseCardNo(typedCardNo);
  if (!cardNo) throw walletErrors.refusal('card_number_invalid');
  const [found] = await ofNumber(db, { value: cardNo });
  if (!found) throw walletErrors.refusal('card_not_found');
  const { card, holder } = found;
  if (holder.status !== 'active' || holder.tier !== 'verified' || card.closedAt) {
    throw walletErrors.refusal('receiver_not_ready');
  }
  return { ...card, holder };
}
