import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { share } from '@krapao/payments/server';
import { membershipsOf, requireMember } from '@krapao/member/server';
import { paymentErrors } from '@krapao/payments/contract';
import type { Basket, Discount } from '@krapao/payments/server';
import { bangkokDay, formatBaht } from '@krapao/thai';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { uses, type Coupon } from './schema';
import { codeOf, isEarned, lastDayOf, type Ticket } from './tickets';

/** A payment cannot be for nothing, and providers take no less. */
const LEAST_TO_PAY = 100;

export type Obstacle = 'coupon_not_started' | 'coupon_expired' | 'coupon_used' | 'coupon_used_up';

/** Gives what stands in the way of each ticket, wherever it is used. A person's past memberships count too. */
export async function obstaclesTo(
  db: Queryable,
  keys: Keys,
  memberId: string | null,
  tickets: Ticket[],
): Promise<(Obstacle | undefined)[]> {
  if (tickets.length === 0) return [];
  const codeIds = tickets.flatMap(({ single }) => single?.id ?? []);
  const byPerson = memberId
    ? and(
        inArray(uses.memberId, membershipsOf(db, keys, await requireMember(db, memberId))),
        inArray(
          uses.couponId,
          tickets.map(({ coupon }) => coupon.id),
        ),
        eq(uses.limited, true),
      )
    : sql`false`;
  const standing = (which: SQL | undefined): Promise<(typeof uses.$inferSelect)[]> =>
    db
      .select()
      .from(uses)
      .where(and(sql`not freed`, which));
  const personal = await standing(byPerson);
  const spent = codeIds.length > 0 ? await standing(inArray(uses.codeId, codeIds)) : [];
  const today = bangkokDay(db.now());

  return tickets.map((ticket) => {
    const { coupon, single } = ticket;
    const isLimited = !isEarned(ticket);
    if (spent.some(({ codeId }) => codeId === single?.id)) return 'coupon_used';
    if (
      isLimited &&
      personal.filter(({ couponId }) => couponId === coupon.id).length >= coupon.perPerson
    )
      return 'coupon_used';
    if ((isLimited && coupon.stopped) || today > (lastDayOf(ticket) ?? today))
      return 'coupon_expired';
    if (!single && coupon.publicUses >= coupon.maxUses) return 'coupon_used_up';
    return today < coupon.firstDay ? 'coupon_not_started' : undefined;
  });
}

export async function requireUsable(
  db: Queryable,
  keys: Keys,
  memberId: string | null,
  ticket: Ticket,
): Promise<void> {
  const [obstacle] = await obstaclesTo(db, keys, memberId, [ticket]);
  if (obstacle) throw paymentErrors.refusal(obstacle);
}

export function isGoodAt({ place, storeIds }: Coupon, storeId: string | undefined): boolean {
  if (!storeId) return place !== 'stores';
  return place !== 'shop' && (storeIds.length === 0 || storeIds.includes(storeId));
}

/** What a ticket takes off a basket, or the refusal that says why it takes nothing. */
export function discountOn(ticket: Ticket, basket: Basket): Discount | Error {
  const { coupon } = ticket;
  const { kind, valueSatang, percent, minSatang, name } = coupon;
  if (kind === 'item' || !isGoodAt(coupon, basket.storeId))
    return paymentErrors.refusal('coupon_not_here');
  if (basket.goodsSatang < minSatang)
    return paymentErrors.refusal('coupon_min_spend', { min: formatBaht(minSatang) });

  const wanted = {
    amount: basket.goodsSatang,
    percent: share(basket.goodsSatang, percent ?? 0, 100),
    free_delivery: basket.deliverySatang,
  }[kind];
  const savingSatang = Math.min(
    wanted,
    valueSatang,
    basket.goodsSatang + basket.deliverySatang - LEAST_TO_PAY,
  );
  if (savingSatang <= 0) return paymentErrors.refusal('coupon_saves_nothing');
  const deliverySatang = kind === 'free_delivery' ? savingSatang : 0;
  return {
    code: codeOf(ticket),
    storeBears: coupon.ownStoreId !== null,
    name,
    savingSatang,
    deliverySatang,
    goodsSatang: savingSatang - deliverySatang,
  };
}
