import { type Db, onlyRow, type Queryable, type Tx } from '@krapao/db';
import { handle, handleOnce, type Handler, type MemberCaller, PHONE_PAGE } from '@krapao/http';
import { confineSession, verifyPin } from '@krapao/member/server';
import { paymentErrors } from '@krapao/payments/contract';
import { startOfBangkokDay } from '@krapao/thai';
import { and, desc, eq, gte, sql } from 'drizzle-orm';
import {
  awardAtCounter,
  burnAtCounter,
  cancelAtCounter,
  chargeAtCounter,
  closeShift,
  getCounter,
  leaveCounter,
  type OnShift,
  openShift,
  voidAtCounter,
} from '../../contract/counter';
import { posErrors } from '../../contract/errors';
import { voidAward } from '../awards/end-award';
import { findCustomer } from '../awards/find-customer';
import { giveAward } from '../awards/give-award';
import { requireAward, viewAward } from '../awards/rows';
import { awards } from '../awards/schema';
import type { PosContext } from '../ports';
import { currentBills, issueBill, withdrawQr } from '../qrs/issue-qr';
import { readSales } from '../sales/read-sales';
import { sales } from '../sales/schema';
import { shifts } from '../schema';
import { requireReady } from '../stores/readiness';
import { postsOf } from '../team/posts';
import { closeShifts, type Duty, findDuty, lockDuty, requireDuty, startShift } from './shifts';
import { summariseShifts } from './summary';

async function viewShift(db: Queryable, { store, shift, role }: Duty): Promise<OnShift> {
  const isCashier = role === 'cashier';
  const todays = and(eq(awards.storeId, store.id), gte(awards.at, startOfBangkokDay(db.now())));
  const given = await db
    .select()
    .from(awards)
    .where(isCashier ? eq(awards.shiftId, shift.id) : todays)
    .orderBy(desc(awards.serial))
    .limit(PHONE_PAGE);
  const only = isCashier ? eq(sales.shiftId, shift.id) : undefined;
  return {
    role,
    storeId: store.id,
    storeName: store.name,
    summary: onlyRow(await summariseShifts(db, [shift])),
    bills: await currentBills(db, store.id, shift.id),
    sales: await readSales(db, store.id, { only, limit: PHONE_PAGE }),
    awards: given.map(viewAward),
  };
}

function onDuty<Result>(
  { db, caller }: { db: Db; caller: MemberCaller },
  work: (tx: Tx, duty: Duty) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => work(tx, await lockDuty(tx, caller.memberId)));
}

export const counterCalls = (context: PosContext): Handler[] => [
  handle(getCounter, async ({ db, caller: { memberId, confinedTo } }) => {
    const duty = await findDuty(db, memberId);
    return {
      posts: duty ? [] : await postsOf(db, memberId),
      shift: duty ? await viewShift(db, duty) : null,
      confined: Boolean(confinedTo),
    };
  }),

  handle(openShift, ({ db, caller, input }) =>
    db.transaction(async (tx) => {
      await startShift(tx, input.storeId, caller.memberId);
      await confineSession(tx, caller.sessionId, '/cashier');
      return {};
    }),
  ),

  handle(closeShift, (request) =>
    onDuty(request, async (tx, { shift }) =>
      onlyRow(await summariseShifts(tx, await closeShifts(tx, eq(shifts.id, shift.id)))),
    ),
  ),

  handle(leaveCounter, async ({ db, caller, input }) => {
    await verifyPin(db, context.keys, caller.memberId, input.pinCode);
    await confineSession(db, caller.sessionId, null);
    return {};
  }),

  handle(chargeAtCounter, (request) =>
    onDuty(request, (tx, { store, shift }) =>
      issueBill(tx, store, { ...request.input, shiftId: shift.id }),
    ),
  ),

  handle(cancelAtCounter, (request) =>
    onDuty(request, async (tx, { store, shift }) => {
      await withdrawQr(tx, store, request.input.code, shift.id);
      return {};
    }),
  ),

  handleOnce(awardAtCounter, {
    async prepare({ db, caller, input }) {
      const { store, clerk } = await requireDuty(db, caller.memberId);
      return findCustomer(db, context.keys, store, clerk, input);
    },
    async commit(tx, { caller, input }, customer) {
      const { store, clerk } = await lockDuty(tx, caller.memberId);
      return viewAward(await giveAward(tx, context, { store, clerk, customer, sale: input }));
    },
  }),

  handleOnce(voidAtCounter, {
    async commit(tx, { caller, input }) {
      const { store, shift, role } = await lockDuty(tx, caller.memberId);
      const found = await requireAward(tx, input.id, store.id);
      if (role === 'cashier' && found.shiftId !== shift.id)
        throw posErrors.refusal('award_not_found');
      return viewAward(await voidAward(tx, context, store, found));
    },
  }),

  handle(burnAtCounter, async ({ db, caller: { memberId }, input: { code } }) => {
    const { store, shift } = await requireDuty(db, memberId);
    await requireReady(db, store);
    if (!context.loyalty) throw paymentErrors.refusal('coupon_not_found');
    const order = { code, storeIds: [store.id] };
    return context.loyalty.burn(
      db,
      { ...order, staffIds: [memberId, store.ownerId] },
      async (tx) => {
        if ((await lockDuty(tx, memberId)).shift.id !== shift.id)
          throw posErrors.refusal('no_shift');
        await tx
          .update(shifts)
          .set({ rewardsBurnt: sql`rewards_burnt + 1` })
          .where(eq(shifts.id, shift.id));
      },
    );
  }),
];
