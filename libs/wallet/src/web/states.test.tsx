// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { cancelPayment, getInstructions, getPayment } from '@krapao/payments/contract';
import { checkSlip } from '@krapao/payments/contract/slips';
import { paymentsDomain } from '@krapao/payments/web';
import { refused } from '@krapao/testing/refusals';
import { button, sees } from '@krapao/testing/screen';
import { bangkokMonth } from '@krapao/thai';
import { screen } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { walletDomain } from '.';
import * as calls from '../contract';
import { cardNumberOf } from '../server/card/issue-card';
import { describeLine } from '../server/report/statement-words';
import { bootWallet } from '../testing';

const server = await bootWallet();
afterAll(() => server.stop());
await server.bank('mode', { mode: 'wait' });

const home = {
  name: 'wallet',
  texts: walletDomain.texts,
  routes: [{ path: '/home', access: 'protected', screen: walletDomain.homeWidgets[0].component }],
};
const open = (route, as) =>
  openApp(route, { server, domains: [walletDomain, paymentsDomain, home], as });
const addHolder = (satang = 100_000) => server.addHolder(satang, { language: 'en' });
const historyOf = async (holder, filter = {}) =>
  (await holder.call(calls.listTransactions, filter)).items;

/** All that the member can read about one transaction. */
async function readingsOf(holder, { transactionId }) {
  await open('/card_history', holder);
  await screen.findAllByRole('link', { name: /฿/ });
  const row = document.querySelector(`a[href$="${transactionId}"]`).textContent;
  await open(`/card_history_detail?id=${transactionId}`, holder);
  const slip = (await screen.findByRole('heading', { level: 2 })).parentElement.parentElement
    .textContent;

  const month = bangkokMonth(server.clock.now());
  const { path } = await holder.call(calls.getStatementLink, {
    month,
    language: 'en',
    format: 'csv',
  });
  const lines = (await (await fetch(server.url + path)).text()).split('\r\n');
  const cells = lines
    .find((line) => line.includes(transactionId))
    ?.slice(1, -1)
    .split('","');
  const { kind, fee } = describeLine(
    await holder.call(calls.getTransaction, { transactionId }),
    'en',
  );
  return {
    row,
    slip,
    canShare: screen.queryByRole('button', { name: /^Save/ }) !== null,
    csv: cells && [cells[2], ...cells.slice(6, 9)],
    pdf: cells && [kind, fee],
  };
}

async function withdrawalThat(...results) {
  const holder = await addHolder();
  const order = {
    accountId: await server.addAccount(holder),
    amountSatang: 10_000,
    pinCode: holder.pin,
  };
  const { transactionId } = await holder.call(calls.withdraw, order);
  await server.runJobs();
  for (const result of results) {
    await server.bank('decide', { UTR: transactionId, result });
    await server.runJobs();
  }
  return holder;
}

test('a withdrawal that the bank returns reads as refunded, and its refund has the fee in it', async () => {
  const holder = await withdrawalThat('pay', 'return');
  const [refund, withdrawal] = await historyOf(holder, { type: 'withdraw' });
  expect(await readingsOf(holder, withdrawal)).toEqual({
    row: expect.stringMatching(/-฿112.00Refunded$/),
    slip: expect.stringMatching(/^Withdrawal refunded฿100.00.*Refunded฿100.00Fee returned฿12.00/),
    canShare: false,
    csv: ['Withdrawal (refunded)', '', '112.00', '12.00'],
    pdf: ['Withdrawal (refunded)', 'Fee 12.00'],
  });
  expect(await readingsOf(holder, refund)).toEqual({
    row: expect.stringMatching(/\+฿112.00Refund$/),
    slip: expect.stringMatching(/^Withdrawal refund฿112.00.*Includes the fee of฿12.00/),
    canShare: true,
    csv: ['Refund', '112.00', '', '-12.00'],
    pdf: ['Refund', 'Fee returned 12.00'],
  });
  expect((await server.call(checkSlip, { reference: refund.transactionId })).slip.amount).toBe(
    11_200,
  );
  expect((await server.lineMessagesOf(holder.lineUserId))[0]).toMatch(
    /sent back.*฿100.00.\n฿112.00 is back/,
  );
  expect(await historyOf(holder, { type: 'withdraw', status: 'success' })).toEqual([]);
});

test('a withdrawal that failed shows no fee, and all that came back', async () => {
  const holder = await withdrawalThat('reject');
  const [failed] = await historyOf(holder);
  const { slip, ...rest } = await readingsOf(holder, failed);
  expect(slip).toMatch(/^Withdrawal failed฿100.00/);
  expect(slip).not.toContain('Fee');
  expect(rest).toEqual({ row: expect.stringMatching(/-฿100.00Failed$/), canShare: false });
  await open(`/payout/bill?id=${failed.transactionId}`, holder);
  await sees(/฿112.00/);
});

test('a payment reads as partly and then wholly refunded, to both sides', async () => {
  const payer = await addHolder();
  const payee = await addHolder(0);
  const order = { payee: { memberId: payee.id, feeSatang: 350 } };
  const payment = await server.sell(payer, 10_000, { source: 'card' }, order);
  const refund = (key, amountSatang) =>
    server.db.transaction((tx) =>
      server.payments.refund(tx, { paymentId: payment.id, key, amountSatang }),
    );

  await refund('first', 4000);
  expect(await readingsOf(payer, payment)).toMatchObject({
    row: expect.stringMatching(/-฿100.00Partly refunded$/),
    slip: expect.stringMatching(/^Payment partly refunded฿100.00.*Refunded฿40.00/),
    canShare: true,
    csv: ['Payment (partly refunded)', '', '100.00', ''],
  });
  await refund('rest', 6000);
  expect(await readingsOf(payee, payment)).toMatchObject({
    row: expect.stringMatching(/\+฿96.50Refunded$/),
    slip: expect.stringMatching(/Fee฿3.50Refunded฿100.00Fee returned฿3.50/),
    canShare: false,
  });
  await open(`/payment?id=${payment.id}`, payer);
  await sees('Payment refunded');
  expect(screen.queryByRole('button', { name: /^Save/ })).toBeNull();
});

const startTopUp = (holder) =>
  holder.call(calls.topUp, { amountSatang: 50_000, choice: { source: 'promptpay' } });

test('a waiting top-up is on Home and in the history, and leads back to its QR, slip and Cancel', async () => {
  const holder = await addHolder();
  const { paymentId } = await startTopUp(holder);
  const waiting = { paymentId, type: 'top_up', status: 'pending', amountSatang: 50_000 };
  expect(await historyOf(holder, { status: 'pending' })).toMatchObject([waiting]);
  expect(await historyOf(await addHolder(0))).toEqual([]);

  const { user } = await open('/home', holder);
  await user.click(await screen.findByRole('link', { name: /Top-up of ฿500.00 is waiting/ }));
  await screen.findByRole('img', { name: 'PromptPay QR' });
  await sees('Send the bank’s slip');
  await user.click(await button('Cancel this payment'));
  await user.click(await button('Yes, cancel it'));
  await sees('The payment was cancelled');
  expect(await readingsOf(holder, { transactionId: paymentId })).toMatchObject({
    row: expect.stringMatching(/Failed$/),
    canShare: false,
    csv: undefined,
  });
});

test('unpaid top-ups are paged with the rest, each once', async () => {
  const holder = await addHolder();
  for (let count = 0; count < 3; count++) await startTopUp(holder);
  const paged = [];
  let cursor;
  do {
    const page = await holder.call(calls.listTransactions, { limit: 1, cursor });
    paged.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  expect(paged.map(({ status }) => status)).toEqual(['pending', 'pending', 'pending', 'success']);
  expect(paged).toEqual(await historyOf(holder));
});

test('a top-up that is paid after cancelling is a top-up, and paying it twice undoes nothing', async () => {
  const holder = await addHolder(0);
  const { paymentId } = await startTopUp(holder);
  await holder.call(getInstructions, await holder.call(getPayment, { paymentId }));
  await holder.call(cancelPayment, { paymentId });
  await server.payOutside(holder, paymentId);
  await server.payOutside(holder, paymentId);
  expect(await historyOf(holder)).toMatchObject([
    { type: 'receive', status: 'success', amountSatang: 50_000 },
    { type: 'top_up', status: 'success', amountSatang: 50_000, refundedSatang: 0 },
  ]);
});

test('reviewing a receiver again, or one who is known, uses no look-up', async () => {
  const holder = await addHolder();
  const known = await addHolder();
  const fresh = await addHolder();
  const stranger = await addHolder();
  const order = ({ cardNo }) => ({ toCardNo: cardNo, amountSatang: 100, pinCode: holder.pin });
  const review = (to) => holder.call(calls.quoteTransfer, order(to));
  await holder.call(calls.transfer, order(known));
  for (let count = 0; count < 3; count++) await Promise.all([review(known), review(fresh)]);
  for (let count = 0; count < 59; count++)
    await refused(review({ cardNo: cardNumberOf('404') }), 'card_not_found');

  await refused(review(stranger), 'rate_limited');
  await refused(review(stranger), 'rate_limited');
  await review(fresh);
  await review(known);
  await holder.call(calls.transfer, order(known));
  expect(await known.balance()).toBe(100_200);
});
