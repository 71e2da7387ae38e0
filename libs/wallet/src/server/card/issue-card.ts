import type { Tx } from '@krapao/db';
import { randomDigits } from '@krapao/keys';
import { openAccount } from '@krapao/ledger';
import { lockMember, requireActive } from '@krapao/member/server';
import { luhnCheckDigit } from '../../contract';
import { cards } from '../schema';
import { findCard, requireEligible, type Card } from './find-card';

/** Numbers from 9764 are left to Thailand's own use, so no card network will take one for its own. */
export function cardNumberOf(serial: string): string {
  const digits = `9764${serial.padStart(11, '0')}`;
  return digits + luhnCheckDigit(digits);
}

export async function issueCard(
  tx: Tx,
  memberId: string,
  serial = randomDigits(10),
): Promise<Card> {
  const existing = await findCard(tx, memberId);
  if (existing) return existing;
  // Locked, so that a deletion under way cannot miss the new account.
  const member = await lockMember(tx, memberId);
  requireActive(member);
  requireEligible(member);

  const accountId = await openAccount(tx, { ownerId: memberId, asset: 'baht', name: 'card' });
  const [card] = await tx
    .insert(cards)
    .values({ memberId, accountId, cardNo: cardNumberOf(serial), openedAt: tx.now() })
    .onConflictDoNothing()
    .returning();
  // No row means that a twin request won, or that the number was taken.
  return card ?? issueCard(tx, memberId);
}
