import { addToTimeline, findMembersBy } from '@krapao/member/server';
import { and, desc, eq, lte } from 'drizzle-orm';
import { orders } from '../schema';
import { t } from '../texts';

export const orderFinder = findMembersBy(async (db, reference) => {
  if (!/^\d{1,12}$/.test(reference)) return [];
  const found = await db
    .select({ memberId: orders.memberId })
    .from(orders)
    .where(eq(orders.id, Number(reference)));
  return found.map(({ memberId }) => memberId);
});

export const orderTimeline = addToTimeline(async (db, { memberId, until, limit }) => {
  const placed = await db
    .select({
      id: orders.id,
      status: orders.status,
      amount: orders.totalSatang,
      at: orders.placedAt,
    })
    .from(orders)
    .where(and(eq(orders.memberId, memberId), lte(orders.placedAt, until)))
    .orderBy(desc(orders.id))
    .limit(limit);
  return placed.map(({ id, status, amount, at }) => ({
    at,
    kind: 'order',
    title: t('timeline.order'),
    detail: t(`timeline.${status}`),
    reference: String(id),
    amount,
    asset: 'baht',
  }));
});
