import { pileUp } from '@krapao/db/testing';
import { startSession } from '@krapao/member/server';
import { testSeller } from '@krapao/payments/testing';
import { hasPostgres } from '@krapao/testing';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { getBalance, transferPoints } from '../contract';
import { bootPoints } from '../testing/boot';
import { payReward } from '.';
import { sendPoints } from './transfer/transfer-points';

describe.runIf(hasPostgres())('on PostgreSQL', () => {
  let server;
  beforeAll(async () => void (server = await bootPoints('postgres')));
  afterAll(() => server.stop());

  const race = async (starts) =>
    (
      await pileUp(server.db, 'lock table ledger.journals in exclusive mode', starts.length, () =>
        Promise.allSettled(starts.map((start) => start())),
      )
    ).map(({ status, reason }) => reason?.code ?? reason?.message ?? status);
  const tally = (outcomes, kind) => outcomes.filter((one) => one === kind).length;
  const send = (from, to, amountHundredths) =>
    server.db.transaction((tx) =>
      sendPoints(tx, { memberId: from.id, toMemberId: to.id, amountHundredths }),
    );
  const many = (count, make) => Promise.all(Array.from({ length: count }, make));

  test('parallel transfers never pass the sender’s daily limit', async () => {
    const sender = await server.addHolder({ points: 200_000 }, { tier: 'unverified' });
    const receivers = await many(12, () => server.addHolder());
    const outcomes = await race(receivers.map((to) => () => send(sender, to, 10_000)));
    expect([tally(outcomes, 'fulfilled'), tally(outcomes, 'own_daily_limit')]).toEqual([5, 7]);
    expect(await sender.points()).toEqual([150_000, 0]);
  });

  test('nor the receiver’s, where what they send counts too', async () => {
    const limited = await server.addHolder({ points: 100_000 }, { tier: 'unverified' });
    const others = await many(12, () => server.addHolder({ points: 10_000 }));
    const outcomes = await race(
      others.map(
        (other, at) => () => (at % 3 ? send(other, limited, 10_000) : send(limited, other, 10_000)),
      ),
    );
    expect(tally(outcomes, 'fulfilled')).toBe(5);
    expect(tally(outcomes, 'receiver_daily_limit') + tally(outcomes, 'own_daily_limit')).toBe(7);
  });

  test('parallel claims yield one reward', async () => {
    const member = await server.addHolder();
    await member.points();
    const reward = {
      memberId: member.id,
      key: 'survey:1',
      name: { th: 'ก', en: 'a' },
      amountHundredths: 500,
    };
    const claim = () => server.db.transaction((tx) => payReward(tx, server.keys, reward));
    expect(tally(await race(Array(8).fill(claim)), 'fulfilled')).toBe(8);
    expect(await member.promo()).toBe(500);
  });

  test('partial refunds, heard at once and in any order, take back exactly the bonus', async () => {
    const recommender = await server.addHolder();
    const buyer = await server.addHolder({ card: 9_999 }, { recommenderId: recommender.id });
    const { id: paymentId } = await server.sell(buyer, 9_999, { source: 'card' });
    const refund = (amountSatang, key) =>
      server.db.transaction((tx) => server.payments.refund(tx, { paymentId, key, amountSatang }));
    for (const [key, amount] of [49, 1, 3_333, 77].entries()) await refund(amount, `a${key}`);
    await server.runJobs();
    // ฿65.39 is left.
    expect([await buyer.points(), await recommender.points()]).toEqual([
      [0, 130],
      [0, 32],
    ]);

    await Promise.all([3_000, 3_000, 500, 39].map((amount, key) => refund(amount, `b${key}`)));
    await server.runJobs();
    expect([await buyer.points(), await recommender.points()]).toEqual([
      [0, 0],
      [0, 0],
    ]);
    const [{ paid, back }] = await server.db.query(
      `select sum(amount) filter (where reason = 'bonus')::int as paid,
              -sum(amount) filter (where reason = 'bonus_taken_back')::int as back
         from ledger.entries where balance_after is not null`,
    );
    expect([paid, back]).toEqual([199 + 49, 199 + 49]);
  });

  test('16:59:59Z and 17:00:00Z fall on different days', async () => {
    const sender = await server.addHolder({ points: 200_000 }, { tier: 'unverified' });
    const receiver = await server.addHolder();
    const at = (instant, amountHundredths) =>
      server.db.transaction((tx) =>
        sendPoints(tx.at(new Date(instant)), {
          memberId: sender.id,
          toMemberId: receiver.id,
          amountHundredths,
        }),
      );
    await at('2040-03-01T17:00:00Z', 49_999);
    await at('2040-03-02T16:59:59Z', 1);
    await expect(at('2040-03-02T16:59:59.999Z', 1)).rejects.toMatchObject({
      code: 'own_daily_limit',
    });
    await at('2040-03-02T17:00:00Z', 40_000);

    server.clock.set('2040-03-02T17:00:01Z');
    const as = { token: await startSession(server.db, sender.id) };
    const order = { toMemberId: receiver.id, amountHundredths: 10_000, pinCode: sender.pin };
    await server.call(transferPoints, order, as);
    expect((await server.call(getBalance, {}, as)).daily).toEqual({ limit: 50_000, left: 0 });
  });

  test.each(['payments', 'refunds'])('expiry beside %s loses and doubles nothing', async (kind) => {
    const { db, payments } = server;
    const member = await server.addHolder({ points: 10_000 });
    const expiry = addMs(db.now(), MINUTE_MS);
    await member.givePromo(5000, expiry);
    await member.givePromo(3000);
    const order = {
      memberId: member.id,
      sellerRef: '1',
      amountSatang: 1000,
      description: { th: 'ก', en: 'a' },
    };
    const pay = (tx) => payments.open(tx, testSeller, order, { source: 'points' });
    const paid = kind === 'refunds' ? await many(4, () => db.transaction(pay)) : [];
    const before = db.now();
    server.clock.advance(2 * MINUTE_MS);

    // Each began before the points expired, and ends after the night's run has begun.
    const inFlight = (work) => () => db.transaction((tx) => work(tx.at(before)));
    const moves =
      kind === 'refunds'
        ? paid.map(({ id }) => inFlight((tx) => payments.refund(tx, { paymentId: id, key: 'all' })))
        : Array(4).fill(inFlight(pay));
    const expire = () => server.runSchedule('payments.expire-promo');
    expect(tally(await race([moves[0], expire, ...moves.slice(1), expire]), 'fulfilled')).toBe(6);
    await expire();

    const moved = await db.query(
      `select e.reason, sum(e.amount)::int as amount from ledger.entries e
       join ledger.accounts a on a.id = e.account_id where a.owner_id = $1 group by 1`,
      [member.id],
    );
    const total = (reason) => moved.find((row) => row.reason === reason)?.amount ?? 0;
    expect(total('purchase') + total('refund')).toBe(kind === 'refunds' ? 0 : -4000);
    const [own] = await member.points();
    expect(own + (await member.promo())).toBe(
      18_000 + total('purchase') + total('refund') + total('promo_expired'),
    );
    if (kind === 'refunds') expect([own, total('promo_expired')]).toEqual([10_000, -5000]);
  });
});
