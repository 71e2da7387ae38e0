import { LOOK_UPS } from '@krapao/http';
import { publish } from '@krapao/jobs';
import { placeHold } from '@krapao/ledger';
import { getProfile } from '@krapao/member/contract';
import { memberJoined } from '@krapao/member/server';
import { readPromo } from '@krapao/payments/server';
import { addMs, bangkokDay, DAY_MS, HOUR_MS, MINUTE_MS, startOfBangkokDay } from '@krapao/thai';
import { refused } from '@krapao/testing/refusals';
import { startSession } from '@krapao/member/server';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import * as calls from '../contract';
import { AT_STORE, bootPos, purchase } from '../testing';
import { reasons } from './ledger-terms';
import { posSettings } from './settings';
import { requireStore } from './stores/rows';

const server = await bootPos();
const { db, clock } = server;
afterAll(() => server.stop());

const nextMorning = () => clock.set(addMs(startOfBangkokDay(db.now()), DAY_MS + 9 * HOUR_MS));
beforeEach(nextMorning);

/** A member's calls under a new session, as after the clock has moved. */
async function again(member) {
  const token = await startSession(db, member.id);
  return { ...member, call: (call, input) => server.call(call, input, { token }) };
}
const promoOf = async ({ id }) => (await readPromo(db, id)).hundredths;
const moneyOf = ({ owner, storeId }) => owner.call(calls.getStoreMoney, { storeId });
let receipts = 0;
const cash = (cashier, sale) =>
  cashier.call(calls.awardAtCounter, { amountSatang: 25_000, receipt: `R${++receipts}`, ...sale });

async function sell(cashier, amountSatang, payer) {
  const buyer = payer ?? (await server.addPayer({ card: amountSatang }));
  const bill = await cashier.call(calls.chargeAtCounter, { amountSatang });
  return (await buyer.call(calls.payStore, purchase(buyer, bill, amountSatang))).paymentId;
}

describe('staff', () => {
  test('a shift confines its session to the counter until the PIN is entered', async () => {
    const { owner, storeId } = await server.addStore();
    await owner.call(calls.openShift, { storeId });
    await refused(owner.call(getProfile, {}), 'session_confined');
    await refused(owner.call(calls.getStoreMoney, { storeId }), 'session_confined');
    const stream = await fetch(server.url + calls.livePath(storeId), {
      headers: { authorization: `Bearer ${owner.token}` },
    });
    expect(stream.status).toBe(403);
    await refused(owner.call(calls.leaveCounter, { pinCode: '000001' }), 'pin_wrong');
    await owner.call(calls.leaveCounter, { pinCode: owner.pin });
    await owner.call(getProfile, {});
    expect(await owner.call(calls.getCounter, {})).toMatchObject({
      confined: false,
      shift: { role: 'owner' },
    });
  });

  test('each sale names its cashier, and a shift closes with its figures and without its unpaid QRs', async () => {
    const store = await server.addStore();
    const cashier = await server.hire(store);
    const manager = await server.hire(store, 'manager');
    const paymentId = await sell(cashier, 10_001);
    await sell(manager, 5000);
    const unpaid = await cashier.call(calls.chargeAtCounter, { amountSatang: 100 });
    await manager.call(calls.refundSale, {
      storeId: store.storeId,
      paymentId,
      amountSatang: 4000,
      pinCode: manager.pin,
    });

    const { shift } = await cashier.call(calls.getCounter, {});
    expect(shift.sales).toMatchObject([{ paymentId, cashier: shift.summary.cashier }]);
    const first = await cashier.call(calls.closeShift, {});
    const second = await manager.call(calls.closeShift, {});
    expect(first).toMatchObject({
      sales: 1,
      cardSatang: 10_001,
      cardFeeSatang: 351,
      netSatang: 9650,
    });
    expect(second).toMatchObject({
      cardRefundsSatang: 4000,
      cardFeeSatang: 175 - 140,
      netSatang: 965,
    });
    expect((await store.owner.balances()).card).toBe(first.netSatang + second.netSatang);
    await refused(store.owner.call(calls.lookUpQr, unpaid), 'qr_deleted');
  });

  test('a manager refunds up to a daily cap over all their shifts, and never their own purchase', async () => {
    const store = await server.addStore();
    const { storeId, owner } = store;
    const manager = await server.hire(store, 'manager');
    const paymentId = await sell(manager, 1_500_000);
    const refund = (by, amountSatang, id = paymentId) =>
      by.call(calls.refundSale, { storeId, paymentId: id, amountSatang, pinCode: by.pin });
    await refused(refund(manager, 100, await sell(manager, 100, await again(manager))), 'own_sale');

    await refund(manager, 999_999);
    await manager.call(calls.closeShift, {});
    await manager.call(calls.openShift, { storeId });
    await refused(refund(manager, 2), 'refund_cap');
    await refund(owner, 2);
    nextMorning();
    await refund(await again(manager), 2);

    clock.advance(HOUR_MS);
    await server.runSchedule('pos.close-shifts');
    expect((await (await again(manager)).call(calls.getCounter, {})).shift).toBeNull();
  });
});

describe('points for cash', () => {
  async function funded(satang = 100_000) {
    const store = await server.addStore();
    await server.fund(store, satang);
    return { store, cashier: await server.hire(store), customer: await server.addPayer({}) };
  }

  test('a receipt earns once at the store’s rate however it is typed, and a void gives it all back', async () => {
    const { store, cashier, customer } = await funded();
    const mobile = `+66 ${customer.mobile.slice(1, 3)}-${customer.mobile.slice(3)}`;
    const { id, ...given } = await cash(cashier, { mobile, receipt: 'inv-12' });
    expect(given).toMatchObject({ status: 'given', pointsHundredths: 500, costSatang: 500 });
    await refused(cash(cashier, { mobile, receipt: '# INV-๑๒' }), 'receipt_used');
    expect([await promoOf(customer), (await moneyOf(store)).fund.availableSatang]).toEqual([
      500, 99_500,
    ]);

    await cashier.call(calls.voidAtCounter, { id });
    await cashier.call(calls.voidAtCounter, { id });
    expect([await promoOf(customer), (await moneyOf(store)).fund.availableSatang]).toEqual([
      0, 100_000,
    ]);
    await store.owner.call(calls.setAwardRate, { storeId: store.storeId, basisPoints: 500 });
    const corrected = await cash(cashier, { mobile, receipt: 'INV-12' });
    expect(await promoOf(customer)).toBe(1250);

    clock.advance(15 * HOUR_MS);
    await refused((await again(cashier)).call(calls.voidAtCounter, corrected), 'void_too_late');
  });

  test('a member’s code works for two minutes, and spent points cannot be voided', async () => {
    const { cashier } = await funded();
    const customer = await server.addPayer({ points: 0 });
    const { code: memberCode } = await customer.call(calls.getMemberCode, {});
    expect(memberCode).not.toContain(customer.id);
    const { id } = await cash(cashier, { memberCode });
    await refused(
      cash(cashier, { memberCode: `${memberCode.slice(0, -4)}AAAA` }),
      'member_code_invalid',
    );
    clock.advance(2 * MINUTE_MS);
    await refused(cash(cashier, { memberCode }), 'member_code_invalid');

    const elsewhere = await server.addStore();
    await customer.call(calls.payStore, {
      ...purchase(customer, elsewhere, 100),
      choice: { source: 'points' },
    });
    await refused(cashier.call(calls.voidAtCounter, { id }), 'award_spent');
  });

  test('none go to oneself or the owner, or past the daily cap or the fund', async () => {
    const {
      store,
      cashier,
      customer: { mobile },
    } = await funded(300_000);
    await refused(cash(cashier, { mobile: cashier.mobile }), 'own_award');
    await refused(cash(cashier, { mobile: store.owner.mobile }), 'own_award');
    await refused(cash(cashier, { mobile: '12' }), 'mobile_invalid');
    await refused(cash(cashier, { mobile, amountSatang: 49 }), 'award_too_small');
    await cash(cashier, { mobile, amountSatang: 50 * posSettings.dailyAwardCap.initial });
    await refused(cash(cashier, { mobile, amountSatang: 50 }), 'award_cap');
    await refused(
      cash(await server.hire(store), { mobile, amountSatang: 5_000_050 }),
      'fund_short',
    );
  });

  test('a stranger’s points wait for their number to join, and otherwise go back to the fund', async () => {
    const { store, cashier, customer } = await funded();
    const waiting = await cash(cashier, { mobile: '0991110001' });
    const lapsing = await cash(cashier, { mobile: '0991110002' });
    expect(waiting.status).toBe('unclaimed');
    expect((await moneyOf(store)).fund).toEqual({ availableSatang: 99_000, heldSatang: 1000 });
    expect(await server.call(calls.lookUpClaim, waiting)).toMatchObject({ pointsHundredths: 500 });
    await refused(customer.call(calls.claimAward, waiting), 'other_mobile');

    const newcomer = await server.addMember({ mobile: '0991110001' });
    await db.transaction((tx) => publish(tx, memberJoined, { memberId: newcomer.id }));
    await server.runJobs();
    expect(await promoOf(newcomer)).toBe(500);
    await newcomer.call(calls.claimAward, waiting);
    expect(await promoOf(newcomer)).toBe(500);

    clock.advance(7 * DAY_MS);
    await server.runSchedule('pos.lapse-awards');
    await refused(server.call(calls.lookUpClaim, lapsing), 'award_ended');
    expect((await moneyOf({ ...store, owner: await again(store.owner) })).fund).toEqual({
      availableSatang: 99_500,
      heldSatang: 0,
    });
  });

  test('past the look-up limit a new member looks like a stranger, and still gets their points', async () => {
    const { cashier, customer: regular } = await funded();
    await cash(cashier, { mobile: regular.mobile, receipt: 'used' });
    // A refused one counts too.
    for (let n = 1; n < LOOK_UPS.max; n++)
      await server.send(
        calls.awardAtCounter.path,
        { mobile: '0991110003', amountSatang: 100, receipt: 'used' },
        cashier,
      );

    const member = await server.addMember();
    const hidden = await cash(cashier, { mobile: member.mobile });
    expect(hidden.status).toBe('unclaimed');
    expect((await cash(cashier, { mobile: regular.mobile })).status).toBe('given');
    await member.call(calls.claimAward, hidden);
    expect(await promoOf(member)).toBe(500);
  });
});

test('a store’s balance is swept once a night less what is held and kept, and each statement adds up', async () => {
  const store = await server.addStore();
  const { storeId } = store;
  let { owner } = store;
  const buyer = await server.addPayer({ card: 100_000 });
  const pay = async (satang) =>
    (await again(buyer)).call(calls.payStore, purchase(buyer, store, satang));
  const before = await pay(1000);
  await owner.call(calls.setSweep, {
    storeId,
    accountId: null,
    keepSatang: 5000,
    pinCode: owner.pin,
  });
  const { paymentId } = await pay(40_000);
  const refund = (id, amountSatang) =>
    owner.call(calls.refundSale, { storeId, paymentId: id, amountSatang, pinCode: owner.pin });
  // A sale from before the switch is refunded from where it was paid.
  await refund(before.paymentId, 1000);
  expect((await owner.balances()).card).toBe(0);
  const accountId = (await requireStore(db, { storeId })).balanceAccountId;
  await db.transaction((tx) =>
    placeHold(tx, { accountId, amount: 600, kind: 'lock', reason: reasons.store_payment }),
  );

  const days = [bangkokDay(db.now())];
  async function night() {
    nextMorning();
    days.push(bangkokDay(db.now()));
    owner = await again(owner);
    await server.runSchedule('pos.sweep');
    await server.runJobs();
  }
  await night();
  expect((await owner.balances()).card).toBe(33_000);
  await refused(refund(paymentId, 10_000), 'refund_unfunded');
  await refund(paymentId, 2000);
  await pay(10_000);
  await server.runSchedule('pos.sweep');
  await server.runJobs();
  expect((await owner.balances()).card).toBe(33_000);
  await night();

  const [second, first] = (await owner.call(calls.listSweeps, { storeId })).items;
  const statementOf = ({ sweepId }) => owner.call(calls.getStatement, { storeId, sweepId });
  expect(await statementOf(first)).toMatchObject({
    openingSatang: 0,
    days: [{ day: days[0], salesSatang: 40_000, refundsSatang: 0, feesSatang: -1400 }],
    sweep: { sweptSatang: 33_000 },
    closingSatang: 5600,
  });
  expect(await statementOf(second)).toMatchObject({
    openingSatang: 5600,
    days: [{ day: days[1], salesSatang: 10_000, refundsSatang: -2000, feesSatang: -280 }],
    sweep: { sweptSatang: 7720 },
    closingSatang: 5600,
  });
  const { path } = await owner.call(calls.statementFileLink, {
    storeId,
    sweepId: second.sweepId,
    language: 'en',
  });
  expect(await (await fetch(server.url + path)).text()).toMatch(/Store takings.*-77\.20.*56\.00/);

  // The outflow check stops a barred owner's sweep, and termination sends it all to the card.
  await pay(10_000);
  await db.query(`update member.members set outflow_blocks = '["debt"]' where id = $1`, [owner.id]);
  await night();
  expect(await moneyOf({ owner, storeId })).toMatchObject({
    sweepFailed: true,
    balance: { availableSatang: 14_650 },
  });
  await db.query(`update member.members set status = 'terminated' where id = $1`, [owner.id]);
  await night();
  expect((await owner.balances()).card).toBe(33_000 + 7720 + 14_650);
});

test('the directory pages through listed stores by distance, with ties, and by search without a position', async () => {
  const near = { latitude: AT_STORE.latitude, longitude: AT_STORE.longitude };
  const { owner, storeId } = await server.addStore({
    name: 'ก๋วยเตี๋ยว Far',
    hours: {},
    position: { ...near, latitude: 14 },
  });
  await owner.call(calls.setListed, { storeId, listed: true });
  await db.query(
    `insert into pos.stores (id, owner_id, name, address, "position", photo_ids, verification, listed, suspension, created_at)
     select gen_random_uuid(), owner_id, 'Stall ' || n, address, $2, '[]', case n when 1 then 'pending' else 'verified' end,
            n <> 2, case n when 3 then 'Fraud' end, created_at
       from pos.stores, generate_series(1, 28) n where id = $1`,
    [storeId, JSON.stringify({ ...near, latitude: 13.75 })],
  );

  const first = await server.call(calls.browseStores, { near });
  const second = await server.call(calls.browseStores, { near, cursor: first.nextCursor });
  const names = [...first.items, ...second.items].map(({ name }) => name);
  expect(names).toEqual([...Array.from({ length: 25 }, (_, n) => `Stall ${n + 4}`), 'ก๋วยเตี๋ยว Far']);
  expect((await server.call(calls.browseStores, { near, search: 'sTALL' })).items).toEqual(
    first.items,
  );
  expect([first.items[0].metres, second.nextCursor]).toEqual([489, null]);
  expect((await server.call(calls.browseStores, { search: ' เตี๋ยว  ปทุมวัน' })).items).toMatchObject([
    { storeId, metres: null, openNow: false, awardBasisPoints: 0 },
  ]);
});
