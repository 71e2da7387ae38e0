import type { Tx } from '@krapao/db';
import { commonReasons, lockAccounts, post, readAccount, systemAccount } from '@krapao/ledger';
import { approveOutflow } from '@krapao/member/server';
import { findPromoAccount, followInPromoLots } from '@krapao/payments/server';
import { and, eq, isNotNull } from 'drizzle-orm';
import { pointsErrors } from '../../contract';
import { findAccount, OPERATOR, partyOf, readSatangPerPoint, walletOf } from '../accounts';
import { setBonus } from '../bonuses/set-bonus';
import { accountNames } from '../ledger-terms';
import { bonuses } from '../schema';

/** Bonuses on hold and promotional points go too. Points that a waiting payment holds stay until it ends. */
export async function giveUp(tx: Tx, memberId: string, agreed: number): Promise<void> {
  const old = await findAccount(tx, memberId, 'old');
  const promoId = await findPromoAccount(tx, memberId);
  const ids = [await walletOf(tx, memberId), old?.id, promoId].filter((id) => id !== undefined);
  const owned = await lockAccounts(tx, ids);
  const counted = owned.filter(({ id }) => id !== promoId);
  if (counted.reduce((sum, { balance }) => sum + balance, 0) !== agreed) {
    throw pointsErrors.refusal('balance_changed');
  }
  const satang = Math.ceil((agreed * (await readSatangPerPoint(tx))) / 100);
  // Whoever has taken over an account can do harm by destroying value too.
  const { member, clearance } = await approveOutflow(tx, {
    memberId,
    kind: 'surrender',
    debits: owned.map(({ id, asset, balance }) => ({ accountId: id, asset, amount: balance })),
    satang,
    to: { type: 'operator' },
  });
  const parties = { from: partyOf(member), to: OPERATOR };
  const onHold = and(eq(bonuses.memberId, memberId), isNotNull(bonuses.holdId));
  for (const bonus of await tx.select().from(bonuses).where(onHold)) {
    await setBonus(tx, bonus, { amount: 0, held: false, parties });
  }

  const to = await systemAccount(tx, 'points', accountNames['points-given-up']);
  for (const { id } of owned) {
    const account = await readAccount(tx, id);
    const amount = account.available;
    if (amount === 0) continue;
    await followInPromoLots(tx, account, -amount);
    await post(tx, {
      reason: commonReasons.given_up,
      clearance,
      details: parties,
      moves: [{ from: id, to, amount }],
    });
  }
}
