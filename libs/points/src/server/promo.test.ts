import { pay as payWaiting, listSources } from '@krapao/payments/contract';
import { testSeller } from '@krapao/payments/testing';
import { startSession } from '@krapao/member/server';
import { addMs, DAY_MS } from '@krapao/thai';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { getBalance, giveUpPoints, listPromoEntries, transferPoints } from '../contract';
import { bootPoints, store, STORE_FEE, topUp } from '../testing/boot';

const server = await bootPoints();
afterAll(() => server.stop());
const { db, payments } = server;
const description = { th: 'ทดสอบ', en: 'Test' };
const POINTS = { source: 'points' };
const inDays = (days) => addMs(db.now(), days * DAY_MS);

async function pay(seller, buyer, amountSatang, choice = POINTS, order = {}) {
  const whole = { memberId: buyer.id, sellerRef: '1', amountSatang, description, ...order };
  return db.transaction((tx) => payments.open(tx, seller, whole, choice));
}
const payStore = (buyer, owner, amount, choice, payee) =>
  pay(store, buyer, amount, choice, {
    payee: { memberId: owner.id, feeSatang: Math.ceil((amount * STORE_FEE) / 10_000), ...payee },
    refundDays: 7,
  });
const refund = ({ id: paymentId }, amountSatang) =>
  db.transaction((tx) =>
    payments.refund(tx, { paymentId, key: crypto.randomUUID(), amountSatang }),
  );

/** A new session each time, since these tests move the clock by days. */
const ask = async ({ id }, call, input = {}) =>
  server.call(call, input, { token: await startSession(db, id) });
async function pointsOf(member) {
  const { promoHundredths, availableHundredths, ledgerHundredths } = await ask(member, getBalance);
  return {
    promo: promoHundredths,
    own: availableHundredths,
    held: ledgerHundredths - availableHundredths,
  };
}
const lotsOf = async (member) =>
  (await ask(member, getBalance)).promoExpiring.map(({ hundredths }) => hundredths);

test('they are spent first, earliest expiry first, earn nothing, and come back with their expiry', async () => {
  const member = await server.addHolder({ points: 10_000 });
  await member.givePromo(3000);
  await member.givePromo(2000, inDays(10));
  const before = (await ask(member, getBalance)).promoExpiring;

  const small = await pay(testSeller, member, 2500);
  expect(await lotsOf(member)).toEqual([2500]);
  const large = await pay(testSeller, member, 7500);
  await server.runJobs();
  expect(await pointsOf(member)).toEqual({ promo: 0, own: 5000, held: 100 });

  await refund(large, 3000);
  await server.runJobs();
  expect(await pointsOf(member)).toEqual({ promo: 1000, own: 7000, held: 60 });
  await refund(large);
  await refund(small);
  await server.runJobs();
  expect(await ask(member, getBalance)).toMatchObject({
    promoExpiring: before,
    ledgerHundredths: 10_000,
  });
  expect(
    (await ask(member, listPromoEntries)).items.map((entry) => entry.amountHundredths),
  ).toEqual([2500, 1500, 1000, -2500, -2500, 2000, 3000]);
});

test('they cannot be sent or turned into baht, and go when all points are given up', async () => {
  const member = await server.addHolder();
  const friend = await server.addHolder();
  await member.givePromo(5000);
  const sent = { toMemberId: friend.id, amountHundredths: 100, pinCode: member.pin };
  await expect(member.call(transferPoints, sent)).rejects.toMatchObject({
    code: 'points_not_enough',
  });
  for (const seller of [topUp, testSeller]) {
    await expect(
      pay(seller, member, 2000, POINTS, { payee: { memberId: member.id } }),
    ).rejects.toMatchObject({
      code: 'points_insufficient',
    });
  }
  const offered = async (seller) =>
    (await member.call(listSources, { seller })).options.find(({ source }) => source === 'points')
      .available;
  expect([await offered('top-up'), await offered('test')]).toEqual([0, 5000]);

  await member.call(giveUpPoints, { amountHundredths: 0, pinCode: member.pin });
  expect(await member.promo()).toBe(0);
});

test('a waiting payment holds them, through a change of mind, a timeout and late money', async () => {
  const member = await server.addHolder({ points: 1000 });
  await member.givePromo(3000);
  const mixed = (pointsSatang) => ({ source: 'promptpay', pointsSatang });
  const { id: paymentId } = await pay(testSeller, member, 10_000, mixed(3500));
  expect(await pointsOf(member)).toEqual({ promo: 0, own: 500, held: 500 });
  await member.call(payWaiting, { paymentId, choice: mixed(2000), pinCode: member.pin });
  expect(await pointsOf(member)).toEqual({ promo: 1000, own: 1000, held: 0 });
  await server.payOutside(member, paymentId);
  expect(await pointsOf(member)).toEqual({ promo: 1000, own: 1000, held: 160 });

  const abandoned = await pay(testSeller, member, 10_000, mixed(1500));
  await db.transaction((tx) => payments.cancel(tx, abandoned.id));
  expect(await pointsOf(member)).toEqual({ promo: 1000, own: 1000, held: 160 });
});

test('stores take 500 a day, with coupons, and get that part after the time for refunds', async () => {
  const buyer = await server.addHolder({ points: 20_000, card: 10_000 });
  const owner = await server.addHolder();
  await buyer.givePromo(100_000);
  await payStore(buyer, owner, 1000, { source: 'card' }, { subsidySatang: 10_000 });
  const sale = await payStore(buyer, owner, 50_000);
  expect(sale.promoHundredths).toBe(40_000);
  expect(await pointsOf(owner)).toEqual({ promo: 0, own: 9650, held: 38_600 });
  await expect(payStore(buyer, owner, 10_001)).rejects.toMatchObject({
    code: 'points_insufficient',
  });
  await expect(
    payStore(buyer, owner, 1000, { source: 'card' }, { subsidySatang: 1 }),
  ).rejects.toMatchObject({
    code: 'coupon_daily_limit',
  });

  await refund(sale, 25_000);
  expect(await pointsOf(owner)).toEqual({ promo: 0, own: 4825, held: 19_300 });
  server.clock.advance(7 * DAY_MS);
  expect(await owner.card()).toBe(965);
  await server.sweepPayments();
  expect(await pointsOf(owner)).toEqual({ promo: 0, own: 24_125, held: 0 });
  expect(await owner.card()).toBe(10_965);
  expect((await payStore(buyer, owner, 50_000)).promoHundredths).toBe(50_000);
});

test('they expire after twelve months, with one reminder', async () => {
  const member = await server.addHolder();
  await member.givePromo(3000);
  const [{ expiresAt }] = (await ask(member, getBalance)).promoExpiring;
  const days = (new Date(expiresAt) - db.now()) / DAY_MS;
  expect(days > 364 && days <= 367).toBe(true);

  const told = async (words) =>
    (await server.lineMessagesOf(member.lineUserId)).filter((text) => words.test(text)).length;
  server.clock.advance((days - 13) * DAY_MS);
  for (const job of ['remind-of-promo', 'remind-of-promo', 'expire-promo'])
    await server.runSchedule(`payments.${job}`);
  await server.runJobs();
  expect([await told(/ใกล้หมดอายุ|expire soon/), (await pointsOf(member)).promo]).toEqual([1, 3000]);

  server.clock.advance(13 * DAY_MS + 1000);
  await expect(pay(testSeller, member, 100)).rejects.toMatchObject({ code: 'points_insufficient' });
  await server.runSchedule('payments.expire-promo');
  expect((await ask(member, listPromoEntries)).items[0].amountHundredths).toBe(-3000);
});

const amount = fc.integer({ min: 1, max: 9000 });
const step = fc.oneof(
  fc.record({ is: fc.constant('earn'), amount, days: fc.integer({ min: 1, max: 20 }) }),
  fc.record({ is: fc.constantFrom('buy', 'mix', 'store', 'cash'), amount }),
  fc.record({ is: fc.constant('refund'), which: fc.nat(), amount }),
  fc.record({ is: fc.constant('wait'), days: fc.integer({ min: 1, max: 9 }) }),
);

test('no sequence turns promotional points into their member’s baht or BigPoint', async () => {
  const OWN = { points: 8000, card: 8000 };
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 10, maxLength: 18 }),
    async (steps) => {
      const member = await server.addHolder(OWN);
      const owner = await server.addHolder();
      const sales = [];
      const deeds = {
        earn: ({ amount, days }) => member.givePromo(amount, inDays(days)),
        buy: async ({ amount }) => sales.push(await pay(testSeller, member, amount)),
        mix: async ({ amount }) =>
          sales.push(
            await pay(testSeller, member, amount + 777, { source: 'card', pointsSatang: amount }),
          ),
        store: async ({ amount }) => sales.push(await payStore(member, owner, amount)),
        cash: ({ amount }) =>
          pay(topUp, member, amount, POINTS, { payee: { memberId: member.id }, refundDays: 0 }),
        refund: async ({ which, amount }) =>
          sales.length > 0 && refund(sales[which % sales.length], amount % 3 ? amount : undefined),
        async wait({ days }) {
          server.clock.advance(days * DAY_MS);
          await server.runSchedule('payments.expire-promo');
        },
      };
      await member.givePromo(4000, inDays(5));
      for (const one of steps) {
        await deeds[one.is](one).catch((error) =>
          expect(error.code).toMatch(/_insufficient$|^refund_/),
        );
        await server.runJobs();
        const [{ cashable }] = await db.query(
          `select sum(balance)::int as cashable from ledger.accounts where owner_id = $1 and name <> 'promo'`,
          [member.id],
        );
        // Bonuses count too: they are a share of what the member's own money paid, and no more.
        expect(cashable).toBeLessThanOrEqual(OWN.points + OWN.card);
      }
    },
  );
  await fc.assert(property, { numRuns: 12 });
}, 120_000);
