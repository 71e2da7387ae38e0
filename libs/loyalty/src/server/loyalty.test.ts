import { pileUp } from '@krapao/db/testing';
import { publish } from '@krapao/jobs';
import { memberJoined, memberVerified, recordConsent, updateMember } from '@krapao/member/server';
import { readPromo } from '@krapao/payments/server';
import { urlPathOf } from '@krapao/protocol';
import { declineApproval, listApprovals } from '@krapao/staff/contract';
import { approveLatest } from '@krapao/staff/testing';
import { hasPostgres } from '@krapao/testing';
import { outcomeOf, refused } from '@krapao/testing/refusals';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { createCoupons } from '.';
import * as calls from '../contract';
import { bootLoyalty, OTHER_STORE_ID, STORE_ID } from '../testing/boot';
import { liftOf } from './campaigns/results';
import { readJobs } from '@krapao/jobs/testing';
import { redeem } from './rewards/redeem';
import { loyaltySettings } from './settings';

const server = await bootLoyalty();
afterAll(() => server.stop());
const { db, payments, marketer, approver, owner, addBuyer, runJobs } = server;
const port = createCoupons(server);
const atStore = { storeId: STORE_ID };
afterEach(async () => {
  await runJobs();
  await db.query('update loyalty.campaigns set ends_at = $1', [addMs(db.now(), -1000)]);
});

async function buy(...sale) {
  const payment = await server.buy(...sale);
  await runJobs();
  return payment;
}
async function refund({ id: paymentId }, amountSatang) {
  await db.transaction((tx) =>
    payments.refund(tx, { paymentId, key: crypto.randomUUID(), amountSatang }),
  );
  await runJobs();
}
async function endRefunds({ id }) {
  await db.transaction((tx) => payments.setRefundableUntil(tx, id, tx.now()));
  await runJobs();
}
const promoOf = async ({ id }) => (await readPromo(db, id)).hundredths;
const pendingOf = async (member) =>
  (await member.call(calls.listOffers, {})).pending
    .map(({ hundredths }) => hundredths)
    .sort((a, b) => a - b);
const resultsOf = (id) => marketer.call(calls.getResults, { id });
const audienceOf = async (filter) =>
  (await marketer.call(calls.createAudience, { name: 'Some', filter })).id;
const earnedCoupons = async (member) =>
  (await member.call(calls.listOwnCoupons, {})).filter(({ code }) => code.length === 10);
const backdate = (member, days) =>
  db.query(
    `update payments.payments set settled_at = settled_at - make_interval(days => $2) where member_id = $1`,
    [member.id, days],
  );

describe('campaigns', () => {
  test('say which of them wait for approval, until the request is decided', async () => {
    const asked = await server.draft({ multiplier: 300 });
    const other = await server.draft({ multiplier: 300 });
    const waiting = async () =>
      (await marketer.call(calls.listCampaigns, {})).items
        .filter(({ id, awaitsApproval }) => awaitsApproval && [asked, other].includes(id))
        .map(({ id }) => id);
    await marketer.call(calls.requestLaunch, { id: asked });
    expect(await waiting()).toEqual([asked]);

    const [{ id: approvalId }] = (await approver.call(listApprovals, { status: 'pending' })).items;
    await approver.call(declineApproval, { approvalId, reason: 'Not now' });
    expect(await waiting()).toEqual([]);
  });

  test.each([
    [
      'edited',
      (draft) => marketer.call(calls.saveCampaign, { ...draft, budgetSatang: 99_000_000 }),
    ],
    ['discarded', ({ id }) => marketer.call(calls.stopCampaign, { id })],
  ])('no longer wait for approval once they are %s', async (_how, change) => {
    const id = await server.draft({ multiplier: 300 });
    await marketer.call(calls.requestLaunch, { id });
    await change(await marketer.call(calls.getCampaign, { id }));
    const { items } = await approver.call(listApprovals, { subject: `campaign:${id}` });
    expect(items).toMatchObject([{ status: 'withdrawn' }]);
    expect(await marketer.call(calls.getCampaign, { id })).toMatchObject({ awaitsApproval: false });
  });

  test('take a second person, who approves the draft as it was when asked', async () => {
    const buyer = await addBuyer();
    await buy(buyer, 50_000);
    await buy(buyer, 9000);
    const id = await server.draft({ multiplier: 300, minSatang: 10_000 });
    expect(await marketer.call(calls.estimateCampaign, { id })).toEqual({
      members: 1,
      costSatang: 2000,
    });
    await marketer.call(calls.requestLaunch, { id });
    const [{ summary }] = (await approver.call(listApprovals, { status: 'pending' })).items;
    expect(summary.en).toMatch(/budget of ฿100,000.*would have cost ฿20/);
    await refused(approveLatest(marketer), 'own_request');

    // As an edit by an older replica, which leaves the request waiting.
    await server.db.query('update loyalty.campaigns set revision = revision + 1 where id = $1', [
      id,
    ]);
    await refused(approveLatest(approver), 'draft_changed');
    await buy(buyer, 50_000);
    expect(await pendingOf(buyer)).toEqual([]);
    await refused(server.draft({ capSatang: 999 }), 'cap_below_reward');
    await refused(server.draft({ trigger: 'birthday', multiplier: 200 }), 'invalid_input');
  });

  test('add up, but for multipliers, pay when refunds end, and give a refund’s share back', async () => {
    const buyer = await addBuyer();
    const double = await server.launch({ multiplier: 200 });
    const triple = await server.launch({ multiplier: 300, capSatang: 4000 });
    const fixed = await server.launch({ minSatang: 60_000 });
    const first = await buy(buyer, 100_000);
    expect(await pendingOf(buyer)).toEqual([1000, 4000]);
    await refund(first, 25_000);
    expect(await pendingOf(buyer)).toEqual([750, 3000]);
    await refund(first, 25_000);
    expect([await pendingOf(buyer), await promoOf(buyer)]).toEqual([[2000], 0]);
    await endRefunds(first);
    expect([await pendingOf(buyer), await promoOf(buyer)]).toEqual([[], 2000]);

    // The triple has ฿20 of its cap left, so the double now gives more.
    await buy(buyer, 150_000);
    const costs = await Promise.all(
      [double, triple, fixed].map(async (id) => (await resultsOf(id)).costSatang),
    );
    expect(costs).toEqual([3000, 2000, 1000]);
  });

  test('keep to their days, hours, stores and audience, and count nothing that promotional points paid', async () => {
    const buyer = await addBuyer();
    const local = addMs(db.now(), 7 * 3_600_000);
    const hour = (later) =>
      `${String((local.getUTCHours() + later + 24) % 24).padStart(2, '0')}:00`;
    const otherDay = ((local.getUTCDay() + 2) % 7) + 1;
    await server.launch({ pointsHundredths: 1, weekdays: [otherDay] });
    await server.launch({ pointsHundredths: 2, fromTime: hour(3), untilTime: hour(-1) });
    await server.launch({
      pointsHundredths: 3,
      trigger: 'store_payment',
      storeIds: [OTHER_STORE_ID],
    });
    await server.launch({ pointsHundredths: 4, audienceId: await audienceOf({ levels: [1] }) });
    await server.launch({ pointsHundredths: 5, trigger: 'purchase' });
    await server.launch({
      trigger: 'store_payment',
      storeIds: [STORE_ID],
      fromTime: hour(-1),
      untilTime: hour(3),
    });
    await endRefunds(await buy(buyer, 10_000, atStore));
    expect(await promoOf(buyer)).toBe(1000);
    await buy(buyer, 1000, { ...atStore, source: 'points' });
    expect(await pendingOf(buyer)).toEqual([]);
    expect((await buyer.call(calls.getStanding, {})).spendSatang).toBe(10_000);
  });

  test('a stamp card’s item waits until no stamp can be refunded, and one store burns it once', async () => {
    const buyer = await addBuyer();
    const couponId = await server.addCoupon({ kind: 'item', place: 'stores' });
    const id = await server.launch({ trigger: 'visit', everyNth: 3, minSatang: 4000, couponId });
    const stampsOf = async () => (await buyer.call(calls.listOffers, {})).offers[0].stamps;
    const first = await buy(buyer, 4000, atStore);
    await buy(buyer, 3999, atStore);
    const second = await buy(buyer, 4000, atStore);
    expect(await stampsOf()).toBe(2);
    const third = await buy(buyer, 4000, atStore);
    await endRefunds(third);
    expect([await pendingOf(buyer), await earnedCoupons(buyer)]).toEqual([[0], []]);
    await refund(first);
    expect([await stampsOf(), await pendingOf(buyer)]).toEqual([2, []]);

    await endRefunds(await buy(buyer, 4000, atStore));
    expect(await earnedCoupons(buyer)).toEqual([]);
    await endRefunds(second);
    const [{ code }] = await earnedCoupons(buyer);
    await refused(buyer.call(calls.burnCode, { code }), 'no_store');
    await refused(server.buy(buyer, 9000, { ...atStore, code }), 'coupon_not_here');
    await owner.call(calls.burnCode, { code: code.toLowerCase() });
    await refused(owner.call(calls.burnCode, { code }), 'coupon_used');
    expect(await resultsOf(id)).toMatchObject({ rewarded: 1, couponsUsed: 1, costSatang: 5000 });
  });

  test('a refund of the visit that filled one card of two takes back only the second', async () => {
    const buyer = await addBuyer();
    await server.launch({ trigger: 'visit', everyNth: 2, minSatang: 4000, pointsHundredths: 500 });
    const visits = [];
    while (visits.length < 4) visits.push(await buy(buyer, 4000, atStore));
    await refund(visits.splice(1, 1)[0]);
    expect(await pendingOf(buyer)).toEqual([500]);
    for (const visit of visits) await endRefunds(visit);
    expect([await promoOf(buyer), await pendingOf(buyer)]).toEqual([500, []]);
  });

  test('points for joining wait for verification, and are once per person', async () => {
    await server.launch({ trigger: 'joining' });
    const identity = { kind: 'citizen', number: '1101700207030' };
    async function join() {
      const member = await addBuyer({ tier: 'unverified', identity });
      await db.transaction((tx) => publish(tx, memberJoined, { memberId: member.id }));
      await runJobs();
      expect(await promoOf(member)).toBe(0);
      await db.transaction(async (tx) => {
        await updateMember(tx, member.id, { tier: 'verified' });
        await publish(tx, memberVerified, { memberId: member.id });
      });
      await runJobs();
      await db.query(`update member.members set status = 'deleted' where id = $1`, [member.id]);
      return promoOf(member);
    }
    expect([await join(), await join()]).toEqual([1000, 0]);
  });

  test('a birthday’s gift comes once, and is told only to those who allow marketing', async () => {
    const birthDate = `1988${bangkokDay(db.now()).slice(4)}`;
    const quiet = await addBuyer({ birthDate });
    const willing = await addBuyer({ birthDate });
    await db.transaction((tx) => recordConsent(tx, willing.id, 'marketing', true));
    await server.launch({ trigger: 'birthday' });
    await server.runSchedule('loyalty.queue-gifts');
    await runJobs();
    expect([await promoOf(quiet), await promoOf(willing)]).toEqual([1000, 1000]);
    expect(await server.lineMessagesOf(quiet.lineUserId)).toEqual([]);
    expect(await server.lineMessagesOf(willing.lineUserId)).toHaveLength(1);
  });

  test('a win-back coupon reaches those who have lapsed, but for the holdout', async () => {
    const lapsed = await Promise.all(Array.from({ length: 16 }, () => addBuyer()));
    for (const member of lapsed) await server.buy(member, 1000).then(() => backdate(member, 70));
    const audienceId = await audienceOf({ lapsedDays: 60 });
    expect(await marketer.call(calls.countAudience, { id: audienceId })).toEqual({ members: 16 });
    await server.set(loyaltySettings.holdout, 5000);
    const id = await server.launch({
      trigger: 'gift',
      audienceId,
      couponId: await server.addCoupon(),
      holdsOut: true,
    });
    await runJobs();

    const given = await Promise.all(lapsed.map(earnedCoupons));
    const at = given.findIndex(({ length }) => length > 0);
    await buy(lapsed[at], 20_000, { code: given[at][0].code });
    const reached = given.flat().length;
    expect(reached).toBeLessThan(16);
    expect(await resultsOf(id)).toEqual({
      reached: { members: reached, salesSatang: 15_000 },
      heldOut: { members: 16 - reached, salesSatang: 0 },
      rewarded: reached,
      couponsUsed: 1,
      costSatang: reached * 5000,
      lift: null,
    });
  });

  test('the lift’s interval holds the truth about 95 times in 100', () => {
    let state = 22;
    const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
    const covers = Array.from({ length: 400 }, () => {
      const [reached, heldOut] = [0, 1].map(() => ({ members: 0, salesSatang: 0, squares: 0 }));
      for (let member = 0; member < 2000; member++) {
        const arm = random() < 0.1 ? heldOut : reached;
        const sales = -Math.log(random()) * 30_000 + (arm === reached ? 2000 : 0);
        Object.assign(arm, {
          members: arm.members + 1,
          salesSatang: arm.salesSatang + sales,
          squares: arm.squares + sales ** 2,
        });
      }
      const { satang, marginSatang } = liftOf(reached, heldOut, 1000);
      return Math.abs(satang - reached.members * 2000) <= marginSatang;
    });
    expect(covers.filter(Boolean).length / 400).toBeCloseTo(0.95, 1);
  });
});

describe('coupons', () => {
  const basket = { goodsSatang: 40_000, deliverySatang: 4000 };
  const quote = (member, code, more) =>
    port.quote(db, member?.id ?? null, { ...basket, ...more }, code);

  test('are read however they are typed, say why they refuse, and the best is offered', async () => {
    const buyer = await addBuyer();
    const tomorrow = bangkokDay(addMs(db.now(), 2 * DAY_MS));
    await server.addCoupon({ minSatang: 30_000, place: 'shop' }, { code: 'HELLO50' });
    await server.addCoupon({ kind: 'percent', percent: 20, valueSatang: 7000 }, { code: 'FIFTH' });
    await server.addCoupon({ kind: 'free_delivery', place: 'shop' }, { code: 'SHIP' });
    await server.addCoupon({ firstDay: tomorrow }, { code: 'SOON' });
    for (const typed of [
      'hello50',
      ' Hello-50 ',
      'HELLO ๕๐',
      'ＨＥＬＬＯ５０',
      'he110 5o',
      '้ำสสนถจ',
    ])
      expect((await quote(buyer, typed)).coupon, typed).toMatchObject({
        code: 'HELLO50',
        savingSatang: 5000,
      });
    expect((await quote(buyer, 'ship')).coupon).toMatchObject({
      goodsSatang: 0,
      deliverySatang: 4000,
    });
    expect((await quote(buyer, 'fifth', { goodsSatang: 10_001 })).coupon.savingSatang).toBe(2000);

    await refused(quote(buyer, 'HELLO50', { goodsSatang: 29_999 }), 'coupon_min_spend', {
      min: '฿300.00',
    });
    await refused(quote(buyer, 'HELLO50', atStore), 'coupon_not_here');
    await refused(quote(buyer, 'SHIP', { deliverySatang: 0 }), 'coupon_saves_nothing');
    await refused(quote(buyer, 'SOON'), 'coupon_not_started');
    await refused(quote(undefined, 'HELLO50'), 'coupon_needs_login');

    expect((await quote(buyer)).offer).toBeNull();
    for (const code of ['HELLO50', 'FIFTH', 'SHIP']) await buyer.call(calls.addCoupon, { code });
    expect((await quote(buyer, 'HELLO50')).offer).toMatchObject({
      code: 'FIFTH',
      savingSatang: 7000,
    });
    await buy(buyer, 40_000, { code: 'FIFTH' });
    expect((await quote(buyer)).offer.code).toBe('HELLO50');
  });

  test('one is reserved by an unpaid order, and freed when that ends or is wholly refunded', async () => {
    const buyer = await addBuyer();
    const other = await addBuyer();
    await server.addCoupon({}, { code: 'ONLYONE', maxUses: 1 });
    const code = 'ONLYONE';
    const unpaid = await buy(buyer, 20_000, { code, source: 'promptpay' });
    await refused(quote(buyer, code), 'coupon_used');
    await refused(quote(other, code), 'coupon_used_up');
    await db.transaction((tx) => payments.cancel(tx, unpaid.id));

    const paid = await buy(other, 20_000, { code });
    expect(await db.transaction((tx) => port.retake(tx, unpaid.id))).toBe(false);
    await refund(paid, 14_999);
    await refused(quote(buyer, code), 'coupon_used_up');
    await refund(paid);
    expect((await quote(buyer, code)).coupon.savingSatang).toBe(5000);
  });

  test('a batch’s codes work once each, end with their coupon, and cannot be guessed at length', async () => {
    const buyer = await addBuyer();
    const guesser = await addBuyer();
    const id = await server.addCoupon();
    await marketer.call(calls.requestBatch, { id, count: 3 });
    await approveLatest(approver);
    const [first, second, third] = (await marketer.call(calls.listBatchCodes, { id })).items.map(
      ({ code }) => code,
    );
    await buy(buyer, 20_000, { code: first });
    await refused(quote(buyer, second), 'coupon_used');

    for (let guess = 0; guess < 10; guess++)
      await refused(quote(guesser, guess ? `GUESS${guess}` : first), 'coupon_not_found');
    await refused(quote(guesser, third), 'rate_limited');
    await marketer.call(calls.stopCoupon, { id });
    await refused(quote(await addBuyer(), third), 'coupon_expired');
  });
});

test('a member rises at once, earns more in the shop alone, and falls only at a review, after notice', async () => {
  const buyer = await addBuyer();
  const storedLevel = async () =>
    (await db.query('select level from loyalty.standings where member_id = $1', [buyer.id]))[0]
      ?.level;
  const large = await buy(buyer, 150_000);
  await buy(buyer, 20_000);
  await buy(buyer, 30_000, atStore);
  expect([await storedLevel(), await pendingOf(buyer)]).toEqual([1, [100]]);

  await refund(large);
  await server.runSchedule('loyalty.review-levels');
  await server.runSchedule('loyalty.review-levels');
  await runJobs();
  const { level, reviewAt } = await buyer.call(calls.getStanding, {});
  expect([level, Math.round((new Date(reviewAt) - db.now()) / DAY_MS)]).toEqual([1, 30]);
  expect(
    (await server.lineMessagesOf(buyer.lineUserId)).filter(
      (text) => text.includes('฿1,000.00') && /รักษา|stay/.test(text),
    ),
  ).toHaveLength(1);

  await db.query('update loyalty.standings set review_at = $2 where member_id = $1', [
    buyer.id,
    db.now(),
  ]);
  await server.runSchedule('loyalty.review-levels');
  expect(await storedLevel()).toBeUndefined();
});

test('a reward keeps to its price, level and limit, and gives its credit once', async () => {
  const buyer = await addBuyer();
  const take = (id, priceHundredths = 5000) =>
    buyer.call(calls.redeemReward, { id, priceHundredths, pinCode: buyer.pin });
  const id = await server.addReward({ creditHundredths: 3000 });
  await refused(
    take(await server.addReward({ creditHundredths: 1, minLevel: 1 })),
    'reward_level_too_low',
  );
  await refused(take(id, 4000), 'reward_price_changed');
  await take(id);
  await refused(take(id), 'reward_limit');
  await runJobs();
  expect([server.credits, (await buyer.balances()).points]).toEqual([[[buyer.id, 3000]], 95_000]);
  await marketer.call(calls.withdrawReward, { id });
  await refused(take(id), 'reward_not_found');
});

test('whoever approves a reward’s stock is shown the most that it can cost', async () => {
  await server.addReward({ couponId: await server.addCoupon(), stock: 300 });
  await server.addReward({ creditHundredths: 3000, stock: 4 });
  const [credit, coupon] = (await approver.call(listApprovals, {})).items;
  expect(coupon.summary.en).toContain('They can cost ฿15,000.00.');
  expect(credit.summary.en).toContain('They can cost 120.00 AI credit.');
});

test('a list is imported once, as people write numbers, and leaves strangers out', async () => {
  const one = await addBuyer();
  const two = await addBuyer();
  const body = `เบอร์โทร,audience\n${one.mobile.slice(1)},VIPs\n+66 ${two.mobile.slice(1)},\n${one.mobile},\n0999999999,\n`;
  async function send(file = body) {
    const headers = {
      authorization: `Bearer ${marketer.token}`,
      'content-type': 'application/octet-stream',
    };
    const response = await fetch(
      `${server.url}${urlPathOf(calls.AUDIENCE_IMPORT.path)}?save=true`,
      { method: 'POST', headers, body: file },
    );
    return (await response.json()).data;
  }
  expect(await send(`${body}${owner.mobile},Staff\n`)).toMatchObject({
    saved: false,
    problems: [{ cause: { en: expect.stringContaining('both “VIPs” and “Staff”') } }],
  });
  expect([await send(), await send()]).toMatchObject([
    { added: 2, saved: true },
    { added: 0, unchanged: 2 },
  ]);
  const [{ id, name }] = (await marketer.call(calls.listAudiences, {})).items;
  await server.launch({ trigger: 'gift', audienceId: id });
  await runJobs();
  expect([name, await promoOf(one), await promoOf(two), await promoOf(owner)]).toEqual([
    'VIPs',
    1000,
    1000,
    0,
  ]);
});

describe.runIf(hasPostgres())('on PostgreSQL, eight at once', () => {
  const crowd = () => Promise.all(Array.from({ length: 8 }, () => addBuyer()));
  /** Each has read what it goes by before any has written. */
  const race = (table, starts) =>
    pileUp(db, `lock table loyalty.${table} in exclusive mode`, starts.length, () =>
      Promise.all(starts.map((start) => outcomeOf(start()))),
    );
  const accepted = (outcomes) => outcomes.filter((outcome) => outcome === 'accepted').length;

  test('stop at a budget exactly', async () => {
    const id = await server.launch({ budgetSatang: 3500 });
    const { run, queue } = server.modules
      .flatMap(({ workers = [] }) => workers)
      .find((worker) => worker.queue === 'loyalty.earn');
    for (const buyer of await crowd()) await server.buy(buyer, 10_000);
    const jobs = await readJobs(db, { queue, state: 'created' });
    expect(
      accepted(
        await race(
          'awards',
          jobs.map((job) => () => run(job.data, { db, jobId: job.id })),
        ),
      ),
    ).toBe(8);
    expect(await resultsOf(id)).toMatchObject({ costSatang: 3500, rewarded: 4 });
    expect((await marketer.call(calls.getCampaign, { id })).state).toBe('spent');
  });

  test('never pass a coupon’s uses, in all or for one person', async () => {
    await server.addCoupon({}, { code: 'THREE', maxUses: 3 });
    await server.addCoupon({}, { code: 'EACH' });
    const buyers = await crowd();
    expect(
      accepted(
        await race(
          'uses',
          buyers.map((buyer) => () => server.buy(buyer, 20_000, { code: 'THREE' })),
        ),
      ),
    ).toBe(3);
    expect(
      accepted(
        await race(
          'uses',
          buyers.map(() => () => server.buy(buyers[0], 20_000, { code: 'EACH' })),
        ),
      ),
    ).toBe(1);
  });

  test('nor a reward’s stock', async () => {
    const id = await server.addReward({ couponId: await server.addCoupon(), stock: 2 });
    const context = { keys: server.keys, payments };
    const starts = (await crowd()).map(
      ({ id: memberId }) =>
        () =>
          db.transaction((tx) => redeem(tx, context, { id, memberId, priceHundredths: 5000 })),
    );
    expect((await race('redemptions', starts)).sort()).toEqual([
      ...Array(2).fill('accepted'),
      ...Array(6).fill('reward_out_of_stock'),
    ]);
  });
});
