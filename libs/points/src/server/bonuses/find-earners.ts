import type { Tx } from '@krapao/db';
import { requireMember } from '@krapao/member/server';
import type { PaymentFacts } from '@krapao/payments/server';
import { and, eq, gt, lte, ne } from 'drizzle-orm';
import type { BonusReceiver } from '../../contract';
import { readSatangPerPoint } from '../accounts';
import { firesOn, plansAt } from '../plans/plans-at';
import { bots, type bonuses } from '../schema';

type NewBonus = typeof bonuses.$inferInsert;
type Earner = Pick<NewBonus, 'memberId' | 'friendMemberId' | 'botCode'>;

async function recommenderOf(tx: Tx, friendMemberId: string | null): Promise<Earner | undefined> {
  const memberId = friendMemberId && (await requireMember(tx, friendMemberId)).recommenderId;
  return memberId ? { memberId, friendMemberId } : undefined;
}

const EARNERS: Record<BonusReceiver, (tx: Tx, sale: PaymentFacts) => Promise<Earner | undefined>> =
  {
    buyer: async (_tx, { memberId }) => ({ memberId }),
    buyer_recommender: (tx, { memberId }) => recommenderOf(tx, memberId),
    store_recommender: (tx, { category, payeeMemberId }) =>
      recommenderOf(tx, category === 'store_payment' ? payeeMemberId : null),
    async bot_owner(tx, { affiliateCode, memberId }) {
      if (!affiliateCode) return undefined;
      const running = and(lte(bots.createdAt, tx.now()), gt(bots.expiresAt, tx.now()));
      const [bot] = await tx
        .select({ memberId: bots.memberId, botCode: bots.code })
        .from(bots)
        .where(
          and(eq(bots.code, affiliateCode.toUpperCase()), running, ne(bots.memberId, memberId)),
        );
      return bot;
    },
  };

/** The bonuses of a payment, still at zero, by the terms of the moment that it settled. */
export async function findEarners(tx: Tx, sale: PaymentFacts): Promise<NewBonus[]> {
  const then = tx.at(new Date(sale.settledAt ?? sale.at));
  const shared = { paymentId: sale.paymentId, amount: 0, at: then.now() };
  const satangPerPoint = await readSatangPerPoint(then);
  const found: NewBonus[] = [];
  for (const { plan, trigger, receiver, rateBasisPoints } of await plansAt(then, then.now())) {
    if (rateBasisPoints === 0 || !firesOn(trigger, sale.category)) continue;
    const earner = await EARNERS[receiver](then, sale);
    if (earner)
      found.push({ ...shared, ...earner, plan, receiver, rateBasisPoints, satangPerPoint });
  }
  return found;
}
