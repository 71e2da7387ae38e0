import { onEvent } from '@krapao/jobs';
import { setAccountStatus } from '@krapao/ledger';
import { addMs, DAY_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import { paymentEnded, paymentFinal, paymentRefunded, paymentSettled } from '.';
import {
  cancelPayment,
  checkPayment,
  getInstructions,
  getPayment,
  listSources,
  OUTSIDE_SOURCES,
  pay,
} from '../contract';
import { checkSlip } from '../contract/slips';
import { bootWithPayments, testSeller } from '../testing';

const heard = [];
const store = {
  ...testSeller,
  kind: 'store',
  category: 'store_payment',
  sources: ['card', 'points'],
  mixesPoints: undefined,
  paysInKind: true,
};
const listeners = [paymentSettled, paymentEnded, paymentRefunded, paymentFinal].map((event) =>
  onEvent(event, `test.${event.event}`, async (_tx, facts) => heard.push({ ...event, ...facts })),
);
const server = await bootWithPayments({
  modules: () => [{ name: 'listener', sellers: [store], workers: listeners }],
});
afterAll(() => server.stop());
const { db, payments } = server;

const refund = (order) => db.transaction((tx) => payments.refund(tx, order));
const refusal = (work) =>
  work.then(
    () => 'accepted',
    ({ code }) => code,
  );
const description = { th: 'กาแฟ', en: 'Coffee' };
async function eventsOf(id, name) {
  await server.runJobs();
  return heard.filter(({ paymentId, event }) => paymentId === id && event === `payment.${name}`);
}

test.each(OUTSIDE_SOURCES)(
  '%s with points settles, and a refund goes back to both',
  async (source) => {
    const payer = await server.addPayer({ card: 0, points: 5000 });
    const { id } = await server.sell(
      payer,
      12_345,
      { source, pointsSatang: 1000 },
      { affiliateCode: 'BOT1' },
    );
    expect(await payer.balances()).toEqual({ card: 0, points: 4000 });
    await server.payOutside(payer, id);
    expect(await eventsOf(id, 'settled')).toMatchObject([
      { memberId: payer.id, amountSatang: 12_345, pointsSatang: 1000, affiliateCode: 'BOT1' },
    ]);
    expect((await server.lineMessagesOf(payer.lineUserId))[0]).toContain('฿113.45 และ 10.00 พอยต์');

    await db.transaction((tx) => setAccountStatus(tx, payer.accounts.card, 'frozen'));
    const { moneyTo } = await refund({ paymentId: id, key: 'all' });
    await server.runJobs();
    expect(moneyTo).toBe(source === 'bank_card' ? 'bank_card' : 'card');
    expect(await payer.balances()).toEqual({
      card: source === 'bank_card' ? 0 : 11_345,
      points: 5000,
    });
    expect(await db.query(`select from payments.returns where status <> 'done'`)).toHaveLength(0);
  },
);

test('partial refunds happen once a key, and add up to exactly the mix and the bonus', async () => {
  const payer = await server.addPayer({ card: 10_000, points: 10_000 });
  const { id: paymentId } = await server.sell(
    payer,
    9999,
    { source: 'card', pointsSatang: 3331 },
    { bonusSatang: 5999 },
  );
  for (const [key, amountSatang] of [
    ['a', 1],
    ['b', 3333],
    ['b', 3333],
    ['c', 77],
  ])
    await refund({ paymentId, key, amountSatang });
  expect(await refusal(refund({ paymentId, key: 'd', amountSatang: 6589 }))).toBe(
    'refund_too_large',
  );
  await refund({ paymentId, key: 'e' });

  expect(await payer.balances()).toEqual({ card: 10_000, points: 10_000 });
  const bonus = ({ bonusSatang }) => Math.floor((5999 - bonusSatang) * 0.02);
  const taken = (await eventsOf(paymentId, 'refunded')).map(
    ({ before, after }) => bonus(before) - bonus(after),
  );
  expect([taken.length, taken.reduce((sum, one) => sum + one)]).toEqual([4, 119]);
});

test.each(['card', 'points'])(
  'a store is paid in %s less its fee, and a refund undoes it',
  async (source) => {
    const payer = await server.addPayer({ card: 10_000, points: 10_000 });
    const owner = await server.addPayer({ card: 0, points: 0 });
    const order = {
      memberId: payer.id,
      sellerRef: '7',
      description,
      amountSatang: 10_000,
      payee: { memberId: owner.id, feeSatang: 350 },
    };
    const paid = await db.transaction((tx) => payments.open(tx, store, order, { source }));
    expect(await owner.balances()).toEqual({ card: 0, points: 0, [source]: 9650 });
    // The store's fee is not the payer's to see.
    expect((await payer.call(getPayment, { paymentId: paid.id })).ownFeeSatang).toBe(0);
    expect((await server.call(checkSlip, { reference: paid.transactionId })).slip).toMatchObject({
      amount: 10_000,
      refunded: 'none',
    });

    const setOwner = (status) =>
      db.transaction((tx) => setAccountStatus(tx, owner.accounts[source], status));
    await setOwner('frozen');
    expect(await refusal(refund({ paymentId: paid.id, key: 'a' }))).toBe('refund_unfunded');
    await setOwner('open');
    await refund({ paymentId: paid.id, key: 'a' });
    expect([await payer.balances(), await owner.balances()]).toEqual([
      { card: 10_000, points: 10_000 },
      { card: 0, points: 0 },
    ]);
    expect((await server.call(checkSlip, { reference: paid.transactionId })).slip.refunded).toBe(
      'all',
    );
  },
);

test('each bad choice is refused with its cause, and moves nothing', async () => {
  const payer = await server.addPayer({ card: 500, points: 200 });
  const { id: paymentId } = await server.sell(payer, 1000);
  const attempt = (choice, pinCode = payer.pin) =>
    refusal(payer.call(pay, { paymentId, choice, pinCode: pinCode || undefined }));
  expect(await attempt({ source: 'card' })).toBe('card_insufficient');
  expect(await attempt({ source: 'points' })).toBe('points_insufficient');
  expect(await attempt({ source: 'promptpay', pointsSatang: 1000 })).toBe('points_share_invalid');
  expect(await attempt({ source: 'promptpay', pointsSatang: 100, satangPerPoint: 200 })).toBe(
    'rate_changed',
  );
  expect(await attempt({ source: 'promptpay', pointsSatang: 100 }, '')).toBe('pin_required');
  expect(await attempt({ source: 'card' }, '135790')).toBe('pin_wrong');
  await db.transaction((tx) => setAccountStatus(tx, payer.accounts.card, 'frozen'));
  expect(await attempt({ source: 'card' })).toBe('source_unavailable');
  expect((await payer.call(listSources, { seller: 'store' })).options).toMatchObject([
    { unavailable: { en: 'Frozen' } },
    { available: 200 },
  ]);
  expect(await payer.balances()).toEqual({ card: 500, points: 200 });
});

test('a renewal that cannot be paid leaves its transaction usable and empty', async () => {
  const { id: memberId } = await server.addPayer({ points: 100 });
  const order = { memberId, sellerRef: 'pro', description, amountSatang: 19_900 };
  const code = await db.transaction((tx) =>
    refusal(payments.open(tx, testSeller, order, { source: 'points' }, { unattended: true })),
  );
  expect(code).toBe('points_insufficient');
  expect(
    await db.query('select from payments.payments where member_id = $1', [memberId]),
  ).toHaveLength(0);
});

test('changing the source moves the hold, and cancelling frees it once', async () => {
  const payer = await server.addPayer({ points: 1000 });
  const { id: paymentId } = await server.sell(payer, 5000, {
    source: 'promptpay',
    pointsSatang: 800,
  });
  const step = await payer.call(pay, {
    paymentId,
    choice: { source: 'wechat_pay', pointsSatang: 1000 },
    pinCode: payer.pin,
  });
  expect([step.route, (await payer.balances()).points]).toEqual([
    `/scb_wechat_pay?id=${paymentId}`,
    0,
  ]);
  await payer.call(cancelPayment, { paymentId });
  await payer.call(cancelPayment, { paymentId });
  expect((await payer.balances()).points).toBe(1000);
  expect(await eventsOf(paymentId, 'ended')).toMatchObject([{ status: 'cancelled' }]);
});

test('another member can neither see, pay nor cancel a payment', async () => {
  const other = await server.addPayer({ card: 5000 });
  const { id: paymentId, chargeReference: reference } = await server.sell(
    await server.addPayer(),
    5000,
    { source: 'promptpay' },
  );
  for (const call of [getPayment, getInstructions, checkPayment, cancelPayment, pay]) {
    const input = { paymentId, reference, choice: { source: 'bank_card' } };
    expect(await refusal(other.call(call, input))).toBe('payment_not_found');
  }
});

test('a payment becomes final once, when its time for refunds ends', async () => {
  const payer = await server.addPayer({ card: 5000 });
  const { id } = await server.sell(payer, 5000, { source: 'card' }, { refundDays: 7 });
  await db.transaction((tx) => payments.setRefundableUntil(tx, id, addMs(tx.now(), 9 * DAY_MS)));
  server.clock.advance(8 * DAY_MS);
  await server.sweepPayments();
  await refund({ paymentId: id, key: 'a', amountSatang: 1000 });
  server.clock.advance(2 * DAY_MS);
  expect(await refusal(refund({ paymentId: id, key: 'b' }))).toBe('refund_not_possible');
  await server.sweepPayments();
  await server.sweepPayments();
  expect(await eventsOf(id, 'final')).toMatchObject([{ refunded: { amountSatang: 1000 } }]);
});
