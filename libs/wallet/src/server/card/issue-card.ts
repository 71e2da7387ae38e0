import type { Tx } from '@krapao/db';
import { randomDigits } from '@krapao/keys';
import { openAccount } from '@krapao/ledger';
import { hasReachedAge, lockMember, requireActive, requireMember } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { formatDate } from '@krapao/thai';
import { luhnCheckDigit, walletErrors } from '../../contract';
import { accountNames } from '../ledger-terms';
import { cards } from '../schema';
import { walletSettings } from '../settings';
import { reopenCard, reopensAt } from './closing';
import { findCard, requireEligible, type Card } from './find-card';

/** Numbers from 9764 are left to Thailand's own use, so no card network will take one for its own. */
export function cardNumberOf(serial: string): string {
  const digits = `9764${serial.padStart(11, '0')}`;
  return digits + luhnCheckDigit(digits);
}

async function lockEligible(tx: Tx, memberId: string): Promise<void> {
  const member = await lockMember(tx, memberId);
  requireActive(member);
  requireEligible(member);
  const age = await readSetting(tx, walletSettings.cardAge);
  if (!hasReachedAge(member, age, tx.now()))
    throw walletErrors.refusal('too_young_for_card', { age });
}

/** The same card again, with its number and history. */
async function reissue(tx: Tx, card: Card, closedAt: Date): Promise<Card> {
  const from = reopensAt(await requireMember(tx, card.memberId), closedAt);
  if (from > tx.now())
    throw walletErrors.refusal('card_closed', {
      th: formatDate(from, 'th'),
      en: formatDate(from, 'en'),
    });
  await reopenCard(tx, card);
  await lockEligible(tx, card.memberId);
  return { ...card, closedAt: null };
}

export async function issueCard(
  tx: Tx,
  memberId: string,
  serial = randomDigits(10),
): Promise<Card> {
  const existing = await findCard(tx, memberId);
  if (existing) return existing.closedAt ? reissue(tx, existing, existing.closedAt) : existing;
  // Locked, so that a deletion under way cannot miss the new account.
  await lockEligible(tx, memberId);
  const accountId = await openAccount(tx, {
    ownerId: memberId,
    asset: 'baht',
    name: accountNames.card,
  });
  const [card] = await tx
    .insert(cards)
    .values({ memberId, accountId, cardNo: cardNumberOf(serial), openedAt: tx.now() })
    .onConflictDoNothing()
    .returning();
  // No row means that a twin request won, or that the number was taken.
  return card ?? issueCard(tx, memberId);
}
