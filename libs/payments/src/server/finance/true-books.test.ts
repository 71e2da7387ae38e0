import { addStaff } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import { afterAll, expect, test } from 'vitest';
import { checkPayment, getInstructions, getPayment, pay } from '../../contract';
import * as calls from '../../contract/finance';
import { BANK_SLIP, submitSlip } from '../../contract/slips';
import { bootWithPayments } from '../../testing';

const payouts = {
  name: { th: 'ถอนเงิน', en: 'Payouts' },
  paysOut: true,
  lines: async () => [{ reference: 'OUT', oursSatang: 700, theirsSatang: 700 }],
};
const server = await bootWithPayments({ modules: () => [{ name: 'payouts', books: [payouts] }] });
server.clock.set('2030-03-04T23:55:00+07:00');
afterAll(() => server.stop());
const finance = await addStaff(server, 'finance');

test('a payment made across midnight counts on one day, and payouts are totalled apart', async () => {
  const payer = await server.addPayer();
  const { id, chargeReference: reference } = await server.sell(payer, 5000, {
    source: 'promptpay',
  });
  await payer.call(getInstructions, { reference });
  server.clock.set('2030-03-05T00:03:00+07:00');
  await server.payOutside(payer, id);
  for (const day of ['2030-03-04', '2030-03-05']) await finance.call(calls.reconcileNow, { day });
  await server.runJobs();

  const out = { oursOutSatang: 700, theirsOutSatang: 700 };
  expect(await finance.call(calls.getReconciliation, {})).toMatchObject({
    exceptions: [],
    days: [
      { day: '2030-03-05', oursSatang: 5000, theirsSatang: 5000, ...out },
      { day: '2030-03-04', oursSatang: 0, theirsSatang: 0, ...out },
    ],
  });
});

async function withSlipInReview() {
  const payer = await server.addPayer({ card: 5000 }, { language: 'en' });
  const { id: paymentId } = await server.sell(payer, 5000, { source: 'promptpay' });
  await payer.call(submitSlip, { paymentId, fileId: (await server.upload(payer, BANK_SLIP)).id });
  const { id: slipId } = (await finance.call(calls.listSlips, {})).at(-1);
  return {
    payer,
    paymentId,
    reject: () => finance.call(calls.rejectSlip, { slipId, reason: 'Blurred' }),
  };
}

test('a slip leaves the queue once its money is credited, and can no longer be rejected', async () => {
  const { payer, paymentId, reject } = await withSlipInReview();
  await server.payOutside(payer, paymentId, { callback: 'never' });
  await payer.call(checkPayment, { paymentId });
  expect(await finance.call(calls.listSlips, {})).toEqual([]);
  expect(await payer.call(getPayment, { paymentId })).toMatchObject({
    status: 'completed',
    slipInReview: false,
  });
  await refused(reject(), 'already_handled');
  expect(await server.lineMessagesOf(payer.lineUserId)).toEqual([
    expect.stringMatching(/^You paid/),
  ]);
});

test('rejecting the slip of a payment that was made another way says that it is complete', async () => {
  const { payer, paymentId, reject } = await withSlipInReview();
  await payer.call(pay, { paymentId, choice: { source: 'card' }, pinCode: payer.pin });
  await reject();
  expect(await server.lineMessagesOf(payer.lineUserId)).toContainEqual(
    expect.stringMatching(/^Your payment is complete.*Blurred/),
  );
});
