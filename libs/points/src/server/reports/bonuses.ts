import { sumOrZero, type Queryable } from '@krapao/db';
import { maskedName, membersView } from '@krapao/member/server';
import type { CallOutput } from '@krapao/protocol';
import { and, eq, sql } from 'drizzle-orm';
import type { Period, reportBonuses, reportFriendBonuses } from '../../contract';
import { plansAt } from '../plans/plans-at';
import { bonuses, bonusMonths, sales } from '../schema';
import { t } from '../texts';
import { byMonth, hasMonth, within } from './period';

export const BONUS_SUMS = {
  amount: sumOrZero(bonuses.amount),
  onHold: sumOrZero(sql`case when ${bonuses.holdId} is not null then ${bonuses.amount} end`),
};

export async function bonusesByPlan(
  db: Queryable,
  memberId: string,
  period?: Period,
): Promise<CallOutput<typeof reportBonuses>> {
  const now = db.now();
  const all = await db.select().from(bonusMonths).where(eq(bonusMonths.memberId, memberId));
  const rows = all.filter(({ month }) => hasMonth(period, month, now));
  const total = (some: typeof rows, field: 'amount' | 'onHold' = 'amount'): number =>
    some.reduce((sum, row) => sum + row[field], 0);

  const plans = (await plansAt(db, now)).flatMap(({ plan, name, trigger, rateBasisPoints }) => {
    const own = rows.filter((row) => row.plan === plan);
    const isShown = own.length > 0 || (trigger && rateBasisPoints > 0);
    return isShown ? { plan, name, amount: total(own), months: byMonth(own, period, now) } : [];
  });
  return {
    total: total(rows),
    onHold: total(rows, 'onHold'),
    months: byMonth(rows, period, now),
    plans,
  };
}

/** By the friend's member id. It is also the port of `community`. */
export async function bonusByFriend(
  db: Queryable,
  memberId: string,
  period?: Period,
): Promise<Map<string | null, number>> {
  const rows = await db
    .select({ id: bonuses.friendMemberId, amount: BONUS_SUMS.amount })
    .from(bonuses)
    .where(and(eq(bonuses.memberId, memberId), within(bonuses.at, period, db.now())))
    .groupBy(bonuses.friendMemberId);
  return new Map(rows.map(({ id, amount }) => [id, amount]));
}

/** What a member earned as their owners' recommender, by the payments' `sellerRef`. The port of `pos`. */
export async function bonusByStore(db: Queryable, memberId: string): Promise<Map<string, number>> {
  const rows = await db
    .select({ store: sales.sellerRef, amount: BONUS_SUMS.amount })
    .from(bonuses)
    .innerJoin(sales, eq(sales.paymentId, bonuses.paymentId))
    .where(and(eq(bonuses.memberId, memberId), eq(bonuses.receiver, 'store_recommender')))
    .groupBy(sales.sellerRef);
  return new Map(rows.map(({ store, amount }) => [store, amount]));
}

const FORMER = t('formerMember');

/** A friend who has left stays while they account for a bonus, so that the total is whole. */
export async function friendBonuses(
  db: Queryable,
  memberId: string,
  period?: Period,
): Promise<CallOutput<typeof reportFriendBonuses>> {
  const earned = await bonusByFriend(db, memberId, period);
  const friends = await db
    .select()
    .from(membersView)
    .where(eq(membersView.recommenderId, memberId));
  return friends
    .filter(({ id, status }) => status !== 'deleted' || earned.get(id))
    .map((friend) => ({
      id: friend.id,
      name: friend.status === 'deleted' ? FORMER : maskedName(friend),
      createdAt: friend.registeredAt.toISOString(),
      bonus: earned.get(friend.id) ?? 0,
    }));
}
