import { randomUUID } from 'node:crypto';
import { startSession } from '@krapao/member/server';
import { NO_COUPONS } from '@krapao/payments/server';
import { addStaff } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import { DAY_MS } from '@krapao/thai';
import { afterAll, afterEach, expect, test } from 'vitest';
import * as calls from '../contract';
import { inspectStore, reviewStore, suspendStore } from '../contract/staff';
import { AT_STORE, bootPos, DETAILS, purchase } from '../testing';
import { posPersonalData } from './personal-data';

const { payStore, refundSale, getStore, createBill, listSales } = calls;
const earned = new Map();
/** A code is the satang that it takes off. */
const coupons = {
  ...NO_COUPONS,
  vet: async () => undefined,
  use: (_tx, { code }, pay) => pay({ savingSatang: Number(code) }),
};
const server = await bootPos(undefined, { bonusByStore: async () => earned, coupons });
afterAll(() => server.stop());
afterEach(() => server.clock.set(new Date()));

const addPayer = () => server.addPayer({ card: 100_000, points: 100_000 });
const pay = (payer, qr, satang, rest) =>
  payer.call(payStore, { ...purchase(payer, qr, satang), ...rest });
const refund = ({ owner, storeId }, { paymentId }, amountSatang) =>
  owner.call(refundSale, { storeId, paymentId, amountSatang, pinCode: owner.pin });
/** For after the clock has moved past a session's life. */
const again = (member) => ({
  ...member,
  call: async (call, input) =>
    server.call(call, input, { token: await startSession(server.db, member.id) }),
});
const download = async ({ path }) => fetch(server.url + path);

test('the owner is paid in kind less the fee, rounded up, and refunds in parts undo it', async () => {
  const store = await server.addStore();
  const payer = await addPayer();
  const byCard = await pay(payer, store, 1001);
  const byPoints = await pay(payer, store, 10_000, { choice: { source: 'points' } });
  expect(await store.owner.balances()).toEqual({ card: 965, points: 9650 });
  expect(await payer.balances()).toEqual({ card: 98_999, points: 90_000 });

  await refund(store, byCard, 500);
  await refund(store, byCard, 500);
  await refused(refund(store, byCard, 2), 'refund_too_large');
  await refund(store, byCard, 1);
  await refund(store, byPoints, 10_000);
  expect(await store.owner.balances()).toEqual({ card: 0, points: 0 });
  expect(await payer.balances()).toEqual({ card: 100_000, points: 100_000 });
});

test('a sale cannot be refunded with a wrong PIN, or after seven days', async () => {
  const store = await server.addStore();
  const sale = await pay(await addPayer(), store, 1000);
  await refused(
    refund({ ...store, owner: { ...store.owner, pin: '135790' } }, sale, 1),
    'pin_wrong',
  );
  server.clock.advance(7 * DAY_MS);
  const owner = again(store.owner);
  await refused(refund({ ...store, owner }, sale, 1000), 'refund_not_possible');
  expect((await owner.call(listSales, { storeId: store.storeId })).items[0].refundable).toBe(false);
});

test('the area is 200 m, plus the GPS’s accuracy up to 200 m more', async () => {
  const store = await server.addStore();
  const payer = await addPayer();
  const from = (metres, accuracyMetres) => {
    const latitude = AT_STORE.latitude + metres / 111_195;
    return pay(payer, store, 100, { position: { ...AT_STORE, latitude, accuracyMetres } });
  };
  await from(199, 0);
  await from(399, 5000);
  await refused(from(201, 0), 'outside_area');
  await refused(from(401, 5000), 'outside_area');
  await refused(pay(payer, store, 100, { position: undefined }), 'gps_unavailable');
  expect((await payer.balances()).card).toBe(99_800);
});

test('a fixed-amount QR pays that amount, once', async () => {
  const { owner, storeId } = await server.addStore();
  const payer = await addPayer();
  const bill = await owner.call(createBill, { storeId, amountSatang: 5000 });
  await refused(pay(payer, bill, 1), 'qr_amount_differs');
  await pay(payer, bill, 5000);
  await refused(pay(payer, bill, 5000), 'qr_used');
  await refused(owner.call(calls.deleteQr, { storeId, code: bill.code }), 'qr_used');
});

test('limits, totals, the chart and the CSV go by the day in Bangkok', async () => {
  const store = await server.addStore({ dailyLimitSatang: 1000 });
  const payer = again(await addPayer());
  const owner = again(store.owner);
  const { storeId } = store;
  server.clock.set('2031-01-31T16:59:30Z');
  await pay(payer, store, 1000);
  await refused(pay(payer, store, 1), 'over_daily_limit');
  server.clock.set('2031-01-31T17:00:00Z');
  const bill = await owner.call(createBill, { storeId, amountSatang: 1000, note: '=1+1' });
  await refund({ owner, storeId }, await pay(payer, bill, 1000), 400);

  const { totals } = await owner.call(getStore, { storeId });
  expect(totals).toEqual({ daySatang: 600, monthSatang: 600, yearSatang: 1600 });
  const { days, months } = await owner.call(calls.getSalesChart, { storeId });
  for (const bars of [days, months])
    expect(bars.slice(-3).map(({ cardSatang }) => cardSatang)).toEqual([0, 1000, 600]);
  const link = await owner.call(calls.salesFileLink, { storeId, month: '2031-02', language: 'en' });
  const [, ...rows] = (await (await download(link)).text()).trim().split('\r\n');
  expect(rows).toEqual([
    expect.stringMatching(
      /^"2","2031-02-01","00:00",.*"10.00","4.00","0.21","5.79","'=1\+1","0.00",""$/,
    ),
  ]);
});

test('a changed store is verified again, and only as the officer saw it', async () => {
  const store = await server.addStore();
  const { owner, storeId } = store;
  const payer = await addPayer();
  const officer = await addStaff(server, 'shop');
  const photoIds = (await owner.call(getStore, { storeId })).photos.map(({ id }) => id);
  const rename = async (name) => {
    await owner.call(calls.editStore, { ...DETAILS, storeId, photoIds, name });
    await owner.call(calls.submitStore, { storeId });
    return (await officer.call(inspectStore, { storeId })).revision;
  };
  const stale = await rename('Rice House');
  const revision = await rename('A Bank');
  await refused(pay(payer, store, 100), 'store_not_ready');
  await refused(officer.call(reviewStore, { storeId, revision: stale }), 'store_changed');
  await officer.call(reviewStore, { storeId, revision });
  const sale = await pay(payer, store, 100);

  await officer.call(suspendStore, { storeId, suspension: 'Complaints' });
  await refused(pay(payer, store, 100), 'store_not_ready');
  await refund(store, sale, 100);
});

test('a moved store goes on selling, and staff hear if it went far', async () => {
  const store = await server.addStore();
  const position = { latitude: 18.79, longitude: 98.98 };
  await store.owner.call(calls.moveStore, { storeId: store.storeId, position });
  await pay(await addPayer(), store, 100, { position: { ...position, accuracyMetres: 5 } });
  const alerts = await server.db.query(`select subject from staff.alerts where kind = 'pos.moved'`);
  expect(alerts).toEqual([{ subject: `store:${store.storeId}` }]);
});

test('registering twice adds one store, and verification needs a photo and a verified owner', async () => {
  for (const [tier, code] of [
    ['verified', 'photo_required'],
    ['unverified', 'verify_identity_first'],
  ]) {
    const owner = await server.addMember({ tier });
    const storeId = randomUUID();
    const register = () => owner.call(calls.registerStore, { ...DETAILS, storeId, photoIds: [] });
    await register().then(register);
    expect((await owner.call(calls.listMyStores, {})).stores).toMatchObject([
      { verification: 'not_verified', missing: ['verification', 'hours', 'qr'] },
    ]);
    await refused(owner.call(calls.submitStore, { storeId }), code);
  }
});

test('a recommender sees a friend’s store and its bonus, and none of its sales', async () => {
  const recommender = await server.addMember();
  const { storeId } = await server.addStore({}, { recommenderId: recommender.id });
  earned.set(storeId, 123);
  expect((await recommender.call(calls.listMyStores, {})).referred).toEqual([
    { storeId, name: DETAILS.name, owner: { th: 'ทดสอบ ร.', en: 'Test M.' }, bonusHundredths: 123 },
  ]);
});

test('the poster is a PDF for as long as there is a QR', async () => {
  const { owner, storeId, code } = await server.addStore();
  const link = await owner.call(calls.posterLink, { storeId });
  expect(await (await download(link)).text()).toMatch(/^%PDF/);
  await owner.call(calls.deleteQr, { storeId, code });
  expect((await download(link)).ok).toBe(false);
});

test('another owner can read or change nothing of a store', async () => {
  const { storeId, code } = await server.addStore();
  const other = await server.addStore();
  const { paymentId } = await pay(await addPayer(), { code }, 100);
  const input = {
    ...DETAILS,
    storeId,
    code,
    paymentId,
    amountSatang: 1,
    pinCode: other.owner.pin,
    photoIds: [],
    hours: {},
    month: '2030-01',
    language: 'en',
    mobile: '0991110001',
    role: 'cashier',
    staffId: 1,
    accept: true,
    listed: true,
    accountId: null,
    keepSatang: 0,
    basisPoints: 100,
    move: 'sweep',
    keyId: 1,
    id: '1',
    url: null,
    photoId: '0'.repeat(32),
    headline: 'Half price',
  };
  const byStore = Object.values(calls).filter((call) => call.input?.shape?.storeId);
  expect(byStore).toHaveLength(41);
  for (const call of byStore) await refused(other.owner.call(call, input), 'store_not_found');

  const viaOwn = { ...input, storeId: other.storeId };
  await refused(other.owner.call(refundSale, viaOwn), 'sale_not_found');
  await refused(other.owner.call(calls.deleteQr, viaOwn), 'qr_unreadable');
});

test('a store blocks its owner’s deletion until it is shut, and is then erased', async () => {
  const store = await server.addStore();
  const { owner, storeId } = store;
  expect(await posPersonalData.blockers(server.db, owner.id)).toHaveLength(1);
  await owner.call(calls.shutStore, { storeId });
  await refused(pay(await addPayer(), store, 100), 'qr_deleted');
  expect(await posPersonalData.blockers(server.db, owner.id)).toEqual([]);

  const kept = async () => JSON.stringify(await posPersonalData.export(server.db, owner.id));
  expect(await kept()).toContain('Noodle');
  await server.db.transaction((tx) => posPersonalData.erase(tx, owner.id));
  expect(await kept()).not.toMatch(/Noodle|ลุมพินี|13\.74/);
});

test('the owner is told what arrived, in points or baht, with the fee', async () => {
  const store = await server.addStore({}, { language: 'en' });
  const payer = await server.addPayer({ card: 20_000, points: 20_000 }, { language: 'en' });
  for (const [source, received, fee, paid] of [
    ['points', '120.50 points', 'Fee 4.22 points, leaving 116.28 points', '120.50 points'],
    ['card', '฿120.50', 'Fee ฿4.22, leaving ฿116.28', '฿120.50'],
  ]) {
    await pay(payer, store, 12_050, { choice: { source } });
    const [told] = await server.lineMessagesOf(store.owner.lineUserId);
    expect(told.split('\n')).toEqual(expect.arrayContaining([`You received ${received}`, fee]));
    expect((await server.lineMessagesOf(payer.lineUserId))[0]).toContain(`You paid ${paid}\n`);
  }
  expect(await store.owner.balances()).toEqual({ card: 11_628, points: 11_628 });
});

test('a refund on a later day is in that day’s report and CSV, and makes no room under its limit', async () => {
  const store = await server.addStore({ dailyLimitSatang: 10_000 });
  const owner = again(store.owner);
  const { storeId } = store;
  const payer = again(await addPayer());
  server.clock.set('2031-03-31T22:00:00+07:00');
  const sale = await pay(payer, store, 10_000);
  server.clock.set('2031-04-01T09:00:00+07:00');
  const { transactionId } = await refund({ owner, storeId }, sale, 10_000);

  expect(await owner.call(getStore, { storeId })).toMatchObject({
    totals: { daySatang: -10_000, monthSatang: -10_000, yearSatang: 0 },
    refundedTodaySatang: 10_000,
    roomSatang: 10_000,
  });
  const { days } = await owner.call(calls.getSalesChart, { storeId });
  expect(days.slice(-2).map(({ cardSatang }) => cardSatang)).toEqual([10_000, -10_000]);
  expect((await owner.call(listSales, { storeId })).items).toMatchObject([
    { feeSatang: 0, refundedFeeSatang: 350 },
  ]);

  async function rowsOf(month) {
    const link = await owner.call(calls.salesFileLink, { storeId, month, language: 'en' });
    return (await (await download(link)).text()).trim().split('\r\n').slice(1);
  }
  expect(await rowsOf('2031-03')).toEqual([
    expect.stringMatching(/^"1","2031-03-31".*"100.00","0.00","3.50","96.50"/),
  ]);
  expect(await rowsOf('2031-04')).toEqual([
    expect.stringMatching(
      `^"1","2031-04-01","09:00","${transactionId}".*"0.00","100.00","-3.50","-96.50"`,
    ),
  ]);
});

test('totals, the chart and the CSV count a coupon as the store is paid it', async () => {
  const store = await server.addStore();
  const owner = again(store.owner);
  const { storeId } = store;
  const payer = again(await addPayer());
  server.clock.set('2031-05-10T12:00:00+07:00');
  const sale = await pay(payer, store, 10_000, { couponCode: '3000' });
  await refund({ owner, storeId }, sale, 1000);
  server.clock.set('2031-05-11T12:00:00+07:00');
  await refund({ owner, storeId }, sale, 2000);

  expect(await owner.call(getStore, { storeId })).toMatchObject({
    totals: { daySatang: -2857, monthSatang: 5714 },
    refundedTodaySatang: 2857,
  });
  const { days } = await owner.call(calls.getSalesChart, { storeId });
  expect(days.slice(-2).map(({ cardSatang }) => cardSatang)).toEqual([8571, -2857]);
  const link = await owner.call(calls.salesFileLink, { storeId, month: '2031-05', language: 'en' });
  expect((await (await download(link)).text()).trim().split('\r\n').slice(1)).toEqual([
    expect.stringMatching(/"100.00","14.29","2.10","83.61","","25.71",""$/),
    expect.stringMatching(/"0.00","28.57","-0.70","-27.87","","-8.57",""$/),
  ]);

  server.clock.advance(40 * DAY_MS);
  await server.sweepPayments();
  expect((await owner.balances()).card).toBe(8361 - 2787);
});
