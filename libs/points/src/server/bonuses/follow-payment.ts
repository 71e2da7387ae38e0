import { onlyRow, type Tx } from '@krapao/db';
import { onEvent, type Worker } from '@krapao/jobs';
import { lockAccounts, type Party } from '@krapao/ledger';
import { lockMember, type Member, requireMember } from '@krapao/member/server';
import {
  type PaymentFacts,
  paymentFinal,
  paymentRefunded,
  paymentSettled,
} from '@krapao/payments/server';
import { eq, sql } from 'drizzle-orm';
import { OPERATOR, partyOf, walletOf } from '../accounts';
import { bonusOn } from '../amounts';
import { bonuses, sales } from '../schema';
import { findEarners } from './find-earners';
import { type Bonus, setBonus } from './set-bonus';

type SaleProgress = Pick<typeof sales.$inferSelect, 'refundedBonusSatang' | 'final'>;

/** Turning points into card money earns nothing: those points could then be turned again. */
export const earningPart = ({
  category,
  bonusSatang,
  pointsSatang,
}: Pick<PaymentFacts, 'category' | 'bonusSatang' | 'pointsSatang'>): number =>
  category === 'top_up' ? Math.max(0, bonusSatang - pointsSatang) : bonusSatang;

/** Adds to what is known of a payment, and keeps its row locked. */
async function recordProgress(
  tx: Tx,
  facts: PaymentFacts,
  news: SaleProgress,
): Promise<SaleProgress & { first: boolean }> {
  const { paymentId, sellerRef } = facts;
  const row = { paymentId, sellerRef, ...news };
  const added = await tx.insert(sales).values(row).onConflictDoNothing().returning();
  if (added.length > 0) return { ...news, first: true };
  const known = await tx
    .update(sales)
    .set({
      refundedBonusSatang: sql`greatest(refunded_bonus_satang, ${news.refundedBonusSatang})`,
      final: sql`final or ${news.final}`,
    })
    .where(eq(sales.paymentId, paymentId))
    .returning();
  return { ...onlyRow(known), first: false };
}

/** Locks their wallets, and then the members themselves. */
async function lockEarners(tx: Tx, earners: { memberId: string }[]): Promise<Map<string, Member>> {
  const ids = [...new Set(earners.map(({ memberId }) => memberId))].sort();
  const wallets: number[] = [];
  for (const id of ids) wallets.push(await walletOf(tx, id));
  await lockAccounts(tx, wallets);
  const locked = new Map<string, Member>();
  for (const id of ids) locked.set(id, await lockMember(tx, id));
  return locked;
}

async function followPayment(tx: Tx, facts: PaymentFacts, news: SaleProgress): Promise<void> {
  const { first, final, refundedBonusSatang } = await recordProgress(tx, facts, news);
  const ofPayment = (): Promise<Bonus[]> =>
    tx.select().from(bonuses).where(eq(bonuses.paymentId, facts.paymentId)).orderBy(bonuses.id);
  const fresh = first ? await findEarners(tx, facts) : [];
  const earners = await lockEarners(tx, first ? fresh : await ofPayment());
  const partyWith = async (id: string): Promise<Party> =>
    partyOf(earners.get(id) ?? (await requireMember(tx, id)));
  const isOpen = (id: string): boolean =>
    ['active', 'locked'].includes(earners.get(id)?.status ?? '');
  const payable = fresh.filter(({ memberId }) => isOpen(memberId));
  if (first && payable.length === 0) return;
  const all = first ? await tx.insert(bonuses).values(payable).returning() : await ofPayment();

  const whole = earningPart(facts);
  for (let bonus of all) {
    const earner = await partyWith(bonus.memberId);
    const friend = bonus.friendMemberId && (await partyWith(bonus.friendMemberId));
    const cause = friend || (bonus.botCode ? OPERATOR : { name: facts.description });
    if (first) {
      const parties = { from: cause, to: earner };
      bonus = await setBonus(tx, bonus, { amount: bonusOn(whole, bonus), held: true, parties });
    }
    const stillEarned = bonusOn(Math.max(0, whole - refundedBonusSatang), bonus);
    // Never more than it has now, since its owner may have given it up.
    const amount = Math.min(bonus.amount, stillEarned);
    await setBonus(tx, bonus, { amount, held: !final, parties: { from: earner, to: cause } });
  }
}

export const bonusListeners: Worker[] = [
  onEvent(paymentSettled, 'points.pay-bonuses', (tx, facts) =>
    followPayment(tx, facts, { refundedBonusSatang: 0, final: false }),
  ),
  onEvent(paymentRefunded, 'points.take-back-bonuses', (tx, facts) =>
    followPayment(tx, facts, { refundedBonusSatang: facts.after.bonusSatang, final: false }),
  ),
  onEvent(paymentFinal, 'points.release-bonuses', (tx, facts) =>
    followPayment(tx, facts, { refundedBonusSatang: facts.refunded.bonusSatang, final: true }),
  ),
];
