import { onlyRow, type Tx } from '@krapao/db';
import {
  BY_OPERATOR,
  entriesView,
  journalsView,
  placeHold,
  post,
  systemAccount,
  voidHold,
  type JournalDetails,
} from '@krapao/ledger';
import { and, desc, eq } from 'drizzle-orm';
import { walletOf } from '../accounts';
import { accountNames, reasons } from '../ledger-terms';
import { bonuses } from '../schema';

export type Bonus = typeof bonuses.$inferSelect;

/** The reference of the journal that paid a bonus. It is recent, so the search runs backwards. */
async function paidBy(tx: Tx, wallet: number, source: string): Promise<string> {
  const paid = await tx
    .select({ reference: journalsView.reference })
    .from(entriesView)
    .innerJoin(journalsView, eq(journalsView.id, entriesView.journalId))
    .where(
      and(
        eq(entriesView.accountId, wallet),
        eq(entriesView.reason, reasons.bonus),
        eq(journalsView.source, source),
      ),
    )
    .orderBy(desc(entriesView.at))
    .limit(1);
  return onlyRow(paid).reference;
}

/** Brings a bonus to an amount, on hold or free. The caller has locked the member's wallet. */
export async function setBonus(
  tx: Tx,
  bonus: Bonus,
  { amount, held, parties }: { amount: number; held: boolean; parties: JournalDetails },
): Promise<Bonus> {
  const needsHold = held && amount > 0;
  if (amount === bonus.amount && needsHold === (bonus.holdId !== null)) return bonus;
  const wallet = await walletOf(tx, bonus.memberId);
  const source = `bonus:${bonus.id}`;
  if (bonus.holdId) await voidHold(tx, bonus.holdId);

  const change = amount - bonus.amount;
  if (change !== 0) {
    const cost = await systemAccount(tx, 'points', accountNames['bonuses-paid']);
    const move = change > 0 ? { from: cost, to: wallet } : { from: wallet, to: cost };
    await post(tx, {
      reason: change > 0 ? reasons.bonus : reasons.bonus_taken_back,
      source,
      undoes: change > 0 ? undefined : await paidBy(tx, wallet, source),
      details: parties,
      moves: [{ ...move, amount: Math.abs(change) }],
      clearance: BY_OPERATOR,
      despiteFreeze: true,
    });
  }
  const hold = needsHold
    ? await placeHold(tx, {
        accountId: wallet,
        amount,
        kind: 'lock',
        reason: reasons.bonus,
        source,
      })
    : undefined;
  const changed = { amount, holdId: hold?.id ?? null };
  await tx.update(bonuses).set(changed).where(eq(bonuses.id, bonus.id));
  return { ...bonus, ...changed };
}
