import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { Basket, Coupons, Discount } from '@krapao/payments/server';
import { eq } from 'drizzle-orm';
import { runningAt } from '../store-offers/rows';
import { discountOn, obstaclesTo, requireUsable } from './judge';
import { codes, coupons, uses } from './schema';
import {
  findTicket,
  isEarned,
  lastDayOf,
  lockTicket,
  lookUpTicket,
  requireOpenTo,
  type Ticket,
  ticketsOf,
} from './tickets';

async function countPublicUse(tx: Tx, { coupon, single }: Ticket, change: 1 | -1): Promise<void> {
  if (single) return;
  await tx
    .update(coupons)
    .set({ publicUses: coupon.publicUses + change })
    .where(eq(coupons.id, coupon.id));
}

/** The caller has locked the ticket, and found it usable. */
export async function recordUse(
  tx: Tx,
  ticket: Ticket,
  use: Pick<typeof uses.$inferInsert, 'memberId' | 'paymentId' | 'storeId' | 'savingSatang'>,
): Promise<void> {
  const { coupon, single } = ticket;
  await tx.insert(uses).values({
    ...use,
    couponId: coupon.id,
    codeId: single?.id,
    limited: !isEarned(ticket),
    at: tx.now(),
  });
  await countPublicUse(tx, ticket, 1);
  if (single && !single.memberId)
    await tx.update(codes).set({ memberId: use.memberId }).where(eq(codes.id, single.id));
}

async function lockUse(
  tx: Tx,
  paymentId: string,
): Promise<{ ticket: Ticket; use: typeof uses.$inferSelect } | undefined> {
  const ofPayment = eq(uses.paymentId, paymentId);
  const [found] = await tx
    .select({ coupon: coupons, single: codes })
    .from(uses)
    .innerJoin(coupons, eq(coupons.id, uses.couponId))
    .leftJoin(codes, eq(codes.id, uses.codeId))
    .where(ofPayment);
  if (!found) return undefined;
  const ticket = await lockTicket(tx, { coupon: found.coupon, single: found.single ?? undefined });
  return { ticket, use: onlyRow(await tx.select().from(uses).where(ofPayment)) };
}

/** Gives a payment's coupon back to its member, if it had one. */
export async function freeCoupon(tx: Tx, paymentId: string): Promise<void> {
  const locked = await lockUse(tx, paymentId);
  if (!locked || locked.use.freed) return;
  await tx.update(uses).set({ freed: true }).where(eq(uses.id, locked.use.id));
  await countPublicUse(tx, locked.ticket, -1);
}

function requireDiscount(ticket: Ticket, basket: Basket): Discount {
  const discount = discountOn(ticket, basket);
  if (discount instanceof Error) throw discount;
  return discount;
}

/** Of two that save the same, the one that expires first. */
async function bestDiscount(
  db: Queryable,
  keys: Keys,
  memberId: string | null,
  basket: Basket,
): Promise<Discount | undefined> {
  const storesOwn = basket.storeId ? await runningAt(db, [basket.storeId]) : [];
  const fitting = [
    ...(await ticketsOf(db, memberId)),
    ...storesOwn.map(({ coupon }) => ({ coupon })),
  ].filter((ticket) => !(discountOn(ticket, basket) instanceof Error));
  const obstacles = await obstaclesTo(db, keys, memberId, fitting);
  return fitting
    .filter((_, index) => !obstacles[index])
    .sort((a, b) => (lastDayOf(a) ?? '9').localeCompare(lastDayOf(b) ?? '9'))
    .map((ticket) => requireDiscount(ticket, basket))
    .sort((a, b) => b.savingSatang - a.savingSatang)[0];
}

/** The port of `shop` and `pos`. */
export function createCoupons({ keys }: Pick<Platform, 'keys'>): Coupons {
  return {
    vet: lookUpTicket,
    free: freeCoupon,

    async quote(db, memberId, basket, code) {
      const ticket = code ? await lookUpTicket(db, memberId, code) : undefined;
      if (ticket) await requireUsable(db, keys, memberId, ticket);
      const coupon = ticket ? requireDiscount(ticket, basket) : null;
      const best = await bestDiscount(db, keys, memberId, basket);
      return {
        coupon,
        offer: best && best.savingSatang > (coupon?.savingSatang ?? 0) ? best : null,
      };
    },

    async use(tx, { memberId, code, basket }, pay) {
      const found = requireOpenTo(await findTicket(tx, code), memberId);
      const ticket = requireOpenTo(await lockTicket(tx, found), memberId);
      await requireUsable(tx, keys, memberId, ticket);
      const discount = requireDiscount(ticket, basket);
      const payment = await pay(discount);
      await recordUse(tx, ticket, {
        memberId,
        paymentId: payment.id,
        storeId: basket.storeId,
        savingSatang: discount.savingSatang,
      });
      return payment;
    },

    async retake(tx, paymentId) {
      const locked = await lockUse(tx, paymentId);
      if (!locked?.use.freed) return true;
      const { ticket, use } = locked;
      // By the day of the order, since the member paid in good faith.
      const [obstacle] = await obstaclesTo(tx.at(use.at), keys, use.memberId, [ticket]);
      if (obstacle) return false;
      await tx.update(uses).set({ freed: false }).where(eq(uses.id, use.id));
      await countPublicUse(tx, ticket, 1);
      return true;
    },
  };
}
