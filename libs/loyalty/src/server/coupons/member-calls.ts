import { type Db, onlyRow, type Queryable, type Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { paymentErrors } from '@krapao/payments/contract';
import type { CallOutput } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import { addCoupon, burnCode, listOwnCoupons, type OwnCoupon } from '../../contract/coupons';
import { loyaltyErrors } from '../../contract/errors';
import { type Context, storeNames } from '../context';
import { burnItem } from './burn-item';
import { type Obstacle, obstaclesTo } from './judge';
import { codes, savedCoupons } from './schema';
import {
  codeOf,
  lastDayOf,
  lockTicket,
  lookUpTicket,
  requireOpenTo,
  type Ticket,
  ticketsOf,
} from './tickets';

const STATES: Record<Obstacle, OwnCoupon['state']> = {
  coupon_not_started: 'later',
  coupon_used: 'used',
  coupon_expired: 'expired',
  coupon_used_up: 'expired',
};

export async function readOwnCoupons(
  db: Queryable,
  context: Context,
  memberId: string,
): Promise<OwnCoupon[]> {
  const tickets = await ticketsOf(db, memberId);
  const obstacles = await obstaclesTo(db, context.keys, memberId, tickets);
  const names = await storeNames(
    db,
    context,
    tickets.flatMap(({ coupon }) => coupon.storeIds),
  );
  return tickets.map((ticket, index) => {
    const obstacle = obstacles[index];
    const { name, kind, valueSatang, percent, minSatang, place, firstDay, storeIds } =
      ticket.coupon;
    return {
      name,
      kind,
      valueSatang,
      percent,
      minSatang,
      place,
      firstDay,
      code: codeOf(ticket),
      state: obstacle ? STATES[obstacle] : 'usable',
      lastDay: lastDayOf(ticket),
      stores: storeIds.flatMap((id) => names.get(id) ?? []),
    };
  });
}

async function keep(tx: Tx, keys: Keys, memberId: string, found: Ticket): Promise<void> {
  const ticket = requireOpenTo(await lockTicket(tx, found), memberId);
  const [obstacle] = await obstaclesTo(tx, keys, memberId, [ticket]);
  if (obstacle && obstacle !== 'coupon_not_started') throw paymentErrors.refusal(obstacle);
  const { coupon, single } = ticket;
  if (single) await tx.update(codes).set({ memberId }).where(eq(codes.id, single.id));
  else
    await tx.insert(savedCoupons).values({ memberId, couponId: coupon.id }).onConflictDoNothing();
}

async function burn(
  db: Db,
  context: Context,
  ownerId: string,
  typed: string,
): Promise<CallOutput<typeof burnCode>> {
  const stores = (await context.findStores?.(db, { sellingFor: ownerId })) ?? [];
  if (stores.length === 0) throw loyaltyErrors.refusal('no_store');
  const storeIds = stores.map(({ id }) => id);
  const { name, storeId } = await burnItem(db, context.keys, {
    code: typed,
    storeIds,
    staffIds: [ownerId],
  });
  return { name, storeName: onlyRow(stores.filter(({ id }) => id === storeId)).name };
}

export const couponCalls = (context: Context): Handler[] => [
  handle(listOwnCoupons, ({ db, caller }) => readOwnCoupons(db, context, caller.memberId)),
  handle(addCoupon, async ({ db, caller: { memberId }, input }) => {
    const ticket = await lookUpTicket(db, memberId, input.code);
    await db.transaction((tx) => keep(tx, context.keys, memberId, ticket));
    return { name: ticket.coupon.name };
  }),
  handle(burnCode, ({ db, caller, input }) => burn(db, context, caller.memberId, input.code)),
];
