import { type Db, onlyRow, type Queryable, type Tx } from '@krapao/db';
import { withinLimit } from '@krapao/http';
import { paymentErrors } from '@krapao/payments/contract';
import { addMs, bangkokDay, DAY_MS, startOfBangkokDay } from '@krapao/thai';
import { and, desc, eq, gte, isNull, or, sql } from 'drizzle-orm';
import { lookUpForm, newCode } from './code-text';
import { codes, coupons, savedCoupons, type Code, type Coupon } from './schema';

/** A coupon as one member can use it: by a single-use code, or else by its public one. */
export interface Ticket {
  coupon: Coupon;
  single?: Code;
}

/** A store's own coupons are neither shown to marketing nor handed out by it. */
export const IS_OPERATORS = sql`own_store_id is null`;

const MOST_HELD = 200;
const GUESSES = { name: 'coupon-guesses', max: 10, windowSeconds: 3600 };

export const codeOf = ({ coupon, single }: Ticket): string =>
  single?.code ?? coupon.publicCode ?? '';

/** It was earned or bought, so that neither the coupon's end nor its limit for one person binds it. */
export const isEarned = ({ single }: Ticket): boolean => Boolean(single?.lastDay);

export const lastDayOf = ({ coupon, single }: Ticket): string | null =>
  single?.lastDay ?? coupon.lastDay;

export async function findTicket(db: Queryable, typed: string): Promise<Ticket | undefined> {
  const form = lookUpForm(typed);
  const [single] = await db
    .select({ coupon: coupons, single: codes })
    .from(codes)
    .innerJoin(coupons, eq(coupons.id, codes.couponId))
    .where(eq(codes.code, form));
  if (single) return single;
  const [coupon] = await db.select().from(coupons).where(eq(coupons.publicLookUp, form));
  return coupon && { coupon };
}

/** Another member's code is as unknown as one that does not exist. */
export function requireOpenTo(ticket: Ticket | undefined, memberId: string): Ticket {
  if (!ticket || (ticket.single?.memberId ?? memberId) !== memberId)
    throw paymentErrors.refusal('coupon_not_found');
  return ticket;
}

/** Runs a look-up under the limit on guesses, which only an unknown code uses up. */
export function asGuess<Found>(
  db: Db,
  memberId: string,
  lookUp: () => Promise<Found>,
): Promise<Found> {
  return withinLimit(db, [`member:${memberId}`, GUESSES], lookUp, (failure) =>
    paymentErrors.is(failure, 'coupon_not_found'),
  );
}

/** A code that is on show, or the member's own, is no secret. A guest can use only the former. */
export async function lookUpTicket(
  db: Db,
  memberId: string | null,
  typed: string,
): Promise<Ticket> {
  const ticket = await findTicket(db, typed);
  const isOnShow = ticket?.coupon.listed || ticket?.coupon.ownStoreId;
  if (ticket && (ticket.single ? memberId && ticket.single.memberId === memberId : isOnShow))
    return ticket;
  if (!memberId) throw paymentErrors.refusal('coupon_needs_login');
  return asGuess(db, memberId, async () => requireOpenTo(ticket, memberId));
}

/** As it is once nobody else can use the coupon. */
export async function lockTicket(tx: Tx, { coupon, single }: Ticket): Promise<Ticket> {
  const locked = onlyRow(
    await tx.select().from(coupons).where(eq(coupons.id, coupon.id)).for('no key update'),
  );
  if (!single) return { coupon: locked };
  const [current] = await tx.select().from(codes).where(eq(codes.id, single.id));
  if (!current) throw paymentErrors.refusal('coupon_not_found');
  return { coupon: locked, single: current };
}

/** The member's own codes, newest first, then the public ones that they saved or that are on show. */
export async function ticketsOf(db: Queryable, memberId: string | null): Promise<Ticket[]> {
  const isCurrent = or(isNull(coupons.lastDay), gte(coupons.lastDay, bangkokDay(db.now())));
  const onShow = await db
    .select()
    .from(coupons)
    .where(and(sql`listed and not stopped`, isCurrent))
    .limit(MOST_HELD);
  if (!memberId) return onShow.map((coupon) => ({ coupon }));
  const own = await db
    .select({ coupon: coupons, single: codes })
    .from(codes)
    .innerJoin(coupons, eq(coupons.id, codes.couponId))
    .where(eq(codes.memberId, memberId))
    .orderBy(desc(codes.id))
    .limit(MOST_HELD);
  const saved = await db
    .select({ coupon: coupons })
    .from(savedCoupons)
    .innerJoin(coupons, eq(coupons.id, savedCoupons.couponId))
    .where(eq(savedCoupons.memberId, memberId))
    .limit(MOST_HELD);
  const unsaved = onShow.filter(({ id }) => !saved.some(({ coupon }) => coupon.id === id));
  return [...own, ...saved, ...unsaved.map((coupon) => ({ coupon }))];
}

/** A code of the member's own, which lasts the coupon's `validDays` from today or from its first day. */
export async function giveCode(tx: Tx, couponId: number, memberId: string): Promise<Code> {
  const { validDays, firstDay } = onlyRow(
    await tx.select().from(coupons).where(eq(coupons.id, couponId)),
  );
  const from = new Date(Math.max(Number(tx.now()), Number(startOfBangkokDay(firstDay))));
  const lastDay = bangkokDay(addMs(from, validDays * DAY_MS));
  return onlyRow(
    await tx
      .insert(codes)
      .values({ code: newCode(), couponId, memberId, lastDay, madeAt: tx.now() })
      .returning(),
  );
}
