import type { Queryable } from '@krapao/db';
import { findMember } from '@krapao/member/server';
import { parseMobile } from '@krapao/thai';
import { parseCardNo } from '../../contract/card-number';
import { walletErrors } from '../../contract/errors';
import { findCard, type HeldCard, requireReceivingCard } from '../card/find-card';

/** The receiver as it was typed, in its clean form: a card number, or else a mobile number. */
export const cleanReceiver = (typed: string): string =>
  parseCardNo(typed) ?? parseMobile(typed) ?? '';

/** A member who has not chosen to be paid by mobile cannot be told from someone who is no member. */
export async function requireReceiver(db: Queryable, typed: string): Promise<HeldCard> {
  const mobile = parseCardNo(typed) ? null : parseMobile(typed);
  if (!mobile) return requireReceivingCard(db, typed);
  const member = await findMember(db, { mobile });
  const card = member && (await findCard(db, member.id));
  if (!card?.paidByMobile) throw walletErrors.refusal('mobile_not_found');
  return requireReceivingCard(db, card.cardNo);
}
