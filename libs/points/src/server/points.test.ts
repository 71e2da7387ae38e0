import { publish } from '@krapao/jobs';
import { memberVerified, setMemberStatus, startSession, updateMember } from '@krapao/member/server';
import { testSeller } from '@krapao/payments/testing';
import { listSettings, saveSetting } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import {
  addMs,
  bangkokDay,
  bangkokMonth,
  DAY_MS,
  startOfBangkokDay,
  startOfBangkokMonth,
} from '@krapao/thai';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import * as calls from '../contract';
import { bootPoints, store, STORE_FEE, topUp } from '../testing/boot';
import { bonusByStore, payReward, pointsTerms } from '.';
import { pointsSettings } from './settings';

const server = await bootPoints();
afterAll(() => server.stop());
const { db, payments } = server;
const under = (recommender) => ({ recommenderId: recommender.id });
const description = { th: 'ทดสอบ', en: 'Test' };

async function pay(seller, buyer, amountSatang, source, order = {}) {
  const whole = { memberId: buyer.id, sellerRef: 'store-1', amountSatang, description, ...order };
  const payment = await db.transaction((tx) => payments.open(tx, seller, whole, { source }));
  await server.runJobs();
  return payment;
}
const payStore = (buyer, owner, amount, source) =>
  pay(store, buyer, amount, source, {
    payee: { memberId: owner.id, feeSatang: Math.ceil((amount * STORE_FEE) / 10_000) },
    refundDays: 7,
  });
async function refund({ id: paymentId }, amountSatang) {
  await db.transaction((tx) =>
    payments.refund(tx, { paymentId, key: crypto.randomUUID(), amountSatang }),
  );
  await server.runJobs();
}
async function later(milliseconds, ...members) {
  server.clock.advance(milliseconds);
  for (const member of members) {
    await db.query(`delete from member.sessions where member_id = $1`, [member.id]);
    const token = await startSession(db, member.id);
    member.call = (call, input) => server.call(call, input, { token });
  }
}
const balanceOf = async (member) => {
  const { availableHundredths, ledgerHundredths } = await member.call(calls.getBalance, {});
  return [availableHundredths, ledgerHundredths - availableHundredths];
};

test('a transfer moves once, tells both sides, and each refusal has its cause', async () => {
  const sender = await server.addHolder({ points: 100_000 });
  const receiver = await server.addHolder({}, { tier: 'unverified' });
  const send = (toMemberId, amountHundredths, extra) =>
    sender.call(calls.transferPoints, { toMemberId, amountHundredths, pinCode: sender.pin }, extra);
  const typed = receiver.id.replace(/(\d{4})/g, '$1 ');
  const once = { idempotencyKey: 'once' };
  expect(await send(typed, 1_999, once)).toEqual(await send(typed, 1_999, once));
  expect([await sender.points(), await receiver.points()]).toEqual([
    [98_001, 0],
    [1_999, 0],
  ]);
  expect(await server.lineMessagesOf(receiver.lineUserId)).toEqual([
    expect.stringContaining('19.99 พอยต์'),
  ]);

  await refused(send('123', 1), 'receiver_invalid');
  await refused(send('9999999999999', 1), 'receiver_not_found');
  await refused(send(sender.id, 1), 'receiver_is_self');
  await refused(send(receiver.id, 98_002), 'points_not_enough');
  await refused(send(receiver.id, 48_002), 'receiver_daily_limit');
  await db.transaction((tx) => updateMember(tx, receiver.id, { tier: 'verified' }));
  await send(receiver.id, 48_002);
  await db.transaction((tx) => setMemberStatus(tx, receiver.id, 'locked'));
  await refused(send(receiver.id, 1), 'cannot_continue');
});

test('฿99.99 at a store earns 1.99, 0.49 and 0.99, held until it is final, and reports equal the ledger', async () => {
  const recommender = await server.addHolder();
  const referrer = await server.addHolder();
  const buyer = await server.addHolder({ card: 20_000 }, under(recommender));
  const owner = await server.addHolder({}, under(referrer));
  const earners = [buyer, recommender, referrer];
  const balances = () => Promise.all(earners.map(balanceOf));
  await payStore(buyer, owner, 9_999, 'card');
  await refund(await payStore(buyer, owner, 10_000, 'card'), 5_000);
  expect(await balances()).toEqual([
    [0, 299],
    [0, 74],
    [0, 149],
  ]);

  await later(7 * DAY_MS, ...earners);
  await server.sweepPayments();
  expect(await balances()).toEqual([
    [299, 0],
    [74, 0],
    [149, 0],
  ]);

  for (const member of earners) {
    const [balance] = await balanceOf(member);
    const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);
    const report = await member.call(calls.reportBonuses, {});
    const totals = await member.call(calls.totalEntries, { period: '3_months' });
    const { items } = await member.call(calls.listEntries, {});
    expect([report.total, sum(report.months, 'amount'), sum(report.plans, 'amount')]).toEqual(
      Array(3).fill(balance),
    );
    expect([totals.in - totals.out, sum(items, 'amountHundredths')]).toEqual([balance, balance]);
  }
  expect(await recommender.call(calls.reportFriendBonuses, {})).toMatchObject([
    { id: buyer.id, bonus: 74 },
  ]);
  expect(await referrer.call(calls.reportFriendBonuses, {})).toMatchObject([
    { id: owner.id, bonus: 149 },
  ]);
  expect(await bonusByStore(db, referrer.id)).toEqual(new Map([['store-1', 149]]));

  const [{ id }] = (await buyer.call(calls.listEntries, { type: 'taken_back' })).items;
  expect(await buyer.call(calls.getEntry, { id })).toMatchObject({
    amountHundredths: -100,
    bonus: { rateBasisPoints: 200 },
  });
  await refused(recommender.call(calls.getEntry, { id }), 'entry_not_found');
});

test('no run of store payments, refunds and conversions gains value for a ring of members', async () => {
  const ring = [];
  for (let at = 0; at < 4; at++) {
    ring.push(
      await server.addHolder({ points: 5_000_000, card: 5_000_000 }, at ? under(ring[at - 1]) : {}),
    );
  }
  // The baht that the ring holds, on hold or not, in hundredths of a satang.
  const worth = async (rate) =>
    (
      await db.query(
        `select sum(balance * case asset when 'baht' then 100 else $2::int end)::bigint as worth
           from ledger.accounts where owner_id = any($1)`,
        [ring.map(({ id }) => id), rate],
      )
    )[0].worth;
  const step = fc.record({
    who: fc.nat(3),
    other: fc.integer({ min: 1, max: 3 }),
    kind: fc.constantFrom('card', 'points', 'convert'),
    amount: fc.oneof(fc.integer({ min: 2, max: 400 }), fc.integer({ min: 2, max: 50_000 })),
    refunds: fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 3 }),
  });
  const rates = fc.constantFrom(100, 100, 25, 133);
  const property = fc.asyncProperty(
    rates,
    fc.array(step, { minLength: 1, maxLength: 3 }),
    async (rate, steps) => {
      await server.set(pointsSettings.satangPerPoint, rate);
      for (const { who, other, kind, amount, refunds } of steps) {
        const buyer = ring[who];
        const before = await worth(rate);
        const payment = await (kind === 'convert'
          ? pay(topUp, buyer, amount, 'points', { payee: { memberId: buyer.id } })
          : payStore(buyer, ring[(who + other) % 4], amount, kind));
        let left = amount;
        for (const part of [0, ...refunds]) {
          const back = Math.floor(left * part);
          if (back > 0) await refund(payment, back);
          left -= back;
          expect(await worth(rate)).toBeLessThanOrEqual(before);
        }
      }
    },
  );
  await fc
    .assert(property, { numRuns: 25 })
    .finally(() => server.set(pointsSettings.satangPerPoint, 100));
});

test('a plan changes from its day on, shows its cost, and takes two people', async () => {
  const finance = await addStaff(server, 'finance');
  const list = () => finance.call(calls.listPlans, {});
  const before = await list();
  expect(before.plans.map(({ plan }) => plan).slice(-3)).toEqual([
    'plan009',
    'plan0010',
    'plan0011',
  ]);
  expect(before.warnings).toEqual([]);
  const [{ cost }] = await db.query(
    `select -sum(amount)::int as cost from ledger.entries e join ledger.accounts a on a.id = account_id where name = 'bonuses-paid'`,
  );
  expect(before.plans.reduce((sum, plan) => sum + plan.cost, 0)).toBe(cost);

  const [cashback, , , , , , spare] = before.plans;
  await refused(
    finance.call(calls.changePlan, { ...cashback, receiver: 'bot_owner' }),
    'plan_fixed',
  );
  await refused(
    finance.call(calls.changePlan, { ...spare, trigger: 'top_up', receiver: 'bot_owner' }),
    'plan_mismatch',
  );
  const from = bangkokDay(addMs(db.now(), DAY_MS));
  const colleague = await addStaff(server, 'finance');
  for (const rateBasisPoints of [100, 150]) {
    await finance.call(calls.changePlan, { ...(await list()).plans[0], rateBasisPoints, from });
    await refused(approveLatest(finance), 'own_request');
    await approveLatest(colleague);
  }
  expect((await list()).plans[0].upcoming).toMatchObject([{ rateBasisPoints: 150 }]);
  expect((await pointsTerms(db)).cashbackBasisPoints).toBe(200);

  await later(DAY_MS);
  expect((await pointsTerms(db)).cashbackBasisPoints).toBe(150);
  const nextDay = await addStaff(server, 'finance');
  const [{ version }] = (await nextDay.call(calls.listPlans, {})).plans;
  await nextDay.call(calls.changePlan, { ...cashback, version });
  expect((await pointsTerms(db)).cashbackBasisPoints).toBe(150);
  await approveLatest(await addStaff(server, 'finance'));
});

test('a plan by which members would gain is refused, now or from a later day', async () => {
  const finance = await addStaff(server, 'finance');
  const [cashback, , , fromBots] = (await finance.call(calls.listPlans, {})).plans;
  const from = bangkokDay(addMs(db.now(), 30 * DAY_MS));
  await refused(
    finance.call(calls.changePlan, { ...fromBots, rateBasisPoints: 10_000 }),
    'plan_gains',
  );
  await expect(
    finance.call(calls.changePlan, { ...cashback, rateBasisPoints: 201, from }),
  ).rejects.toMatchObject({
    code: 'plan_gains',
    details: { en: expect.stringContaining('3.51%') },
  });
});

test('one admin cannot change what a point is worth, and two cannot make it absurd', async () => {
  const admin = await addStaff(server, 'admin');
  const setValue = (value) => admin.call(saveSetting, { key: 'points.value', value });
  for (const value of [1_000_000, 0]) await refused(setValue(value), 'invalid_input');
  expect(await setValue(50)).toEqual({ awaitsApproval: true });
  expect((await admin.call(listSettings, {})).find(({ key }) => key === 'points.value').value).toBe(
    100,
  );
});

test('a reward waits until its member is verified', async () => {
  const member = await server.addHolder({}, { tier: 'unverified' });
  const reward = {
    memberId: member.id,
    key: 'survey:5',
    name: description,
    amountHundredths: 10_000,
  };
  const outcome = await db.transaction((tx) => payReward(tx, server.keys, reward));
  expect(await member.points()).toEqual([0, 0]);
  expect(outcome).toBe('waiting');

  for (const approval of [1, 2]) {
    await db.transaction(async (tx) => {
      await updateMember(tx, member.id, { tier: 'verified' });
      await publish(tx, memberVerified, { memberId: member.id });
    });
    await server.runJobs();
    expect(await member.promo(), `after approval ${approval}`).toBe(10_000);
  }
});

test('a recommender sees a day’s bonuses as one total, with no friend, time or price', async () => {
  const recommender = await server.addHolder();
  for (const amount of [10_000, 30_000]) {
    const friend = await server.addHolder({ card: amount }, under(recommender));
    await pay(testSeller, friend, amount, 'card', { refundDays: 0 });
  }
  const { items } = await recommender.call(calls.listEntries, {});
  expect(items.map(({ amountHundredths }) => amountHundredths)).toEqual([200]);
  expect(new Date(items[0].at)).toEqual(startOfBangkokDay(bangkokDay(db.now())));
  expect(items[0].transactionId).toBeNull();
});

test('a bot earns on others’ orders in its term, and renews until its points run out', async () => {
  const owner = await server.addHolder({ points: 6_000, card: 10_000 });
  const buyer = await server.addHolder({ card: 100_000 });
  await refused(
    owner.call(calls.buyBot, { priceHundredths: 1, pinCode: owner.pin }),
    'price_changed',
  );
  const { code } = await owner.call(calls.buyBot, { priceHundredths: 3_000, pinCode: owner.pin });
  await refused(buyer.call(calls.setBotRenewal, { code, autoRenew: true }), 'bot_not_found');
  await owner.call(calls.setBotRenewal, { code, autoRenew: true });
  const order = (member) => pay(testSeller, member, 10_000, 'card', { affiliateCode: code });
  await order(buyer);
  await order(owner);

  for (const days of [30, 0, 30]) {
    await later(days * DAY_MS, owner);
    await server.runSchedule('points.renew-bots');
  }
  await order(buyer);
  expect((await owner.call(calls.listBots, {})).bots).toMatchObject([
    { code, running: false, autoRenew: false, popularity: 1, bonus: 100 },
  ]);
  const { items } = await owner.call(calls.listEntries, { direction: 'out' });
  expect(items.map(({ type }) => type)).toEqual(['auto_deduction', 'buy_bot']);
  expect((await server.lineMessagesOf(owner.lineUserId)).join()).toContain(
    `ต่ออายุบอท ${code} ไม่สำเร็จ`,
  );
});

test.each([
  ['dearer', pointsSettings.botPrice, 3_001],
  ['shorter', pointsSettings.botDays, 29],
])(
  'a bot is not renewed on a %s offer, and its owner is told at once',
  async (_how, setting, value) => {
    const owner = await server.addHolder({ points: 9_000 });
    const { code } = await owner.call(calls.buyBot, { priceHundredths: 3_000, pinCode: owner.pin });
    await owner.call(calls.setBotRenewal, { code, autoRenew: true, priceHundredths: 3_000 });
    await server.set(setting, value);
    await server.runSchedule('points.renew-bots');
    await server.set(setting, setting.initial);
    expect((await owner.call(calls.listBots, {})).bots).toMatchObject([{ autoRenew: false }]);
    expect((await server.lineMessagesOf(owner.lineUserId)).join()).toContain('บอทปรับราคา');
  },
);

test('points are given up by consent, and a later refund then takes nothing', async () => {
  const member = await server.addHolder({ points: 700, card: 10_000 });
  const payment = await pay(testSeller, member, 10_000, 'card');
  const { blockers } = server.modules.find(({ name }) => name === 'points').personalData;
  expect(await blockers(db, member.id)).toHaveLength(1);
  const giveUp = (amountHundredths) =>
    member.call(calls.giveUpPoints, { amountHundredths, pinCode: member.pin });
  await refused(giveUp(700), 'balance_changed');
  await giveUp(900);
  await refund(payment, 2_500);
  expect([await member.points(), await blockers(db, member.id)]).toEqual([[0, 0], []]);
});

test('a reward stays one-time for a person who joins again', async () => {
  const identity = { kind: 'citizen', number: '1101700207030' };
  const reward = ({ id }) =>
    db.transaction((tx) =>
      payReward(tx, server.keys, {
        memberId: id,
        key: 'survey:9',
        name: description,
        amountHundredths: 1,
      }),
    );
  const first = await server.addHolder({}, { identity });
  expect([await reward(first), await reward(first)]).toEqual(['paid', 'none']);
  await db.query(`update member.members set status = 'deleted' where id = $1`, [first.id]);
  expect(await reward(await server.addHolder({}, { identity }))).toBe('none');
});

test('a bot does not count an order that was cancelled', async () => {
  const owner = await server.addHolder({ points: 3000 });
  const buyer = await server.addHolder({ card: 30_000 });
  const { code } = await owner.call(calls.buyBot, { priceHundredths: 3000, pinCode: owner.pin });
  const order = () => pay(testSeller, buyer, 10_000, 'card', { affiliateCode: code });
  await order();
  await refund(await order(), 5000);
  await refund(await order(), 10_000);
  expect((await owner.call(calls.listBots, {})).bots).toMatchObject([
    { popularity: 2, bonus: 150 },
  ]);
});

test('a bonus that is taken back in a later month comes off its own month, in the report and the list', async () => {
  const buyer = await server.addHolder({ card: 10_000 });
  const payment = await pay(testSeller, buyer, 10_000, 'card');
  await later(startOfBangkokMonth(bangkokMonth(db.now(), 1)) - db.now() + 1000, buyer);
  await refund(payment, 2500);
  const filter = { type: 'bonus', period: 'last_month' };
  expect((await buyer.call(calls.reportBonuses, filter)).total).toBe(150);
  expect(await buyer.call(calls.totalEntries, filter)).toEqual({ in: 200, out: 50 });
  const { items } = await buyer.call(calls.listEntries, filter);
  expect(items.map(({ type }) => type)).toEqual(['taken_back', 'bonus']);
  expect((await buyer.call(calls.getEntry, items[1])).undoneHundredths).toBe(50);
});

test('a friend, an earlier receiver or a repeat costs no look-up', async () => {
  const sender = await server.addHolder({ points: 1000 });
  const friend = await server.addHolder({}, under(sender));
  const earlier = await server.addHolder();
  const fresh = await server.addHolder();
  const stranger = await server.addHolder();
  const find = ({ id }) => sender.call(calls.findReceiver, { toMemberId: id });
  const send = () =>
    sender.call(calls.transferPoints, {
      toMemberId: earlier.id,
      amountHundredths: 1,
      pinCode: sender.pin,
    });
  await send();
  await find(fresh);
  for (let count = 0; count < 59; count++)
    await refused(find({ id: '9999999999999' }), 'receiver_not_found');
  await refused(find(stranger), 'rate_limited');
  for (const known of [friend, earlier, fresh]) expect((await find(known)).memberId).toBe(known.id);
  await send();
});
