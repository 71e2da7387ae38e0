import { payBill, topUpMobile } from '@krapao/bills/contract';
import { wePayStandIn } from '@krapao/bills/server/stand-in';
import { getLimits, setLimit } from '@krapao/care/contract';
import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { systemAccount } from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import { DEMO_MEMBER_IDS, DEMO_PIN, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { checkSlip } from '@krapao/payments/contract/slips';
import { grantPromo } from '@krapao/payments/server';
import { changePlan, getBalance, listEntries } from '@krapao/points/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import { listTransactions } from '@krapao/wallet/contract';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn, wePayStandIn],
  withDemoData: true,
});
afterAll(() => server.stop());

const token = await startSession(server.db, DEMO_MEMBER_IDS.verified);
const ask = (call, input = {}) => server.call(call, input, { token });
const paying = (source) => ({ choice: { source }, pinCode: DEMO_PIN });
const topUp = (amountSatang, source) =>
  ask(topUpMobile, { network: 'ais', mobile: '0812345678', amountSatang, ...paying(source) });
const electricity = (account, amountSatang, source) =>
  ask(payBill, { billerId: 'PEA', references: [account], amountSatang, ...paying(source) });

test('plan005 pays on a bill’s amount at staff’s rate, and the reports and slips show both kinds', async () => {
  const asker = await addStaff(server, 'finance');
  const approver = await addStaff(server, 'finance');
  const plan = {
    plan: 'plan005',
    name: { th: 'บิล', en: 'Bills' },
    trigger: 'bill_payment',
    receiver: 'buyer',
  };
  await refused(asker.call(changePlan, { ...plan, rateBasisPoints: 10_000 }), 'plan_gains');
  await asker.call(changePlan, { ...plan, rateBasisPoints: 150 });
  await approveLatest(approver);

  const before = (await ask(getBalance)).availableHundredths;
  const bill = await electricity('123456789012', 20_000, 'points');
  const phone = await topUp(10_000, 'points');
  const byCard = await topUp(2000, 'card');
  const onCard = async () =>
    (await ask(listTransactions, {})).items.find(
      ({ transactionId }) => transactionId === byCard.transactionId,
    );
  expect(await onCard()).toMatchObject({ status: 'pending' });
  await server.runJobs();

  expect(await onCard()).toMatchObject({ status: 'success', to: { name: { en: 'AIS' } } });
  expect((await ask(getBalance)).availableHundredths).toBe(before - 20_600 - 10_000 + 300);
  for (const [type, { transactionId }, amount] of [
    ['bill_payment', bill, 20_600],
    ['mobile_top_up', phone, 10_000],
  ]) {
    expect((await ask(listEntries, { type })).items[0]).toMatchObject({
      transactionId,
      amountHundredths: -amount,
    });
    const slip = await server.call(checkSlip, { reference: transactionId });
    expect(JSON.stringify(slip)).toContain(`"amount":${amount}`);
    expect(JSON.stringify(slip)).not.toMatch(/123456789012|0812345678/);
  }
});

test('promotional points pay for neither a top-up nor a bill', async () => {
  const memberId = DEMO_MEMBER_IDS.merchant;
  await server.db.transaction(async (tx) => {
    const from = await systemAccount(tx, 'points', testAccount('sandbox-funds'));
    const gift = {
      hundredths: 1_000_000,
      reason: testReason('reward'),
      source: 'test',
      name: { th: 'ของขวัญ', en: 'Gift' },
    };
    await grantPromo(tx, { ...gift, memberId, from });
  });
  const as = { token: await startSession(server.db, memberId) };
  const before = await server.call(getBalance, {}, as);
  const bill = { billerId: 'PEA', references: ['123456789013'], ...paying('points') };
  await refused(
    server.call(payBill, { ...bill, amountSatang: before.availableHundredths }, as),
    'points_insufficient',
  );

  const phone = { network: 'ais', mobile: '0812345678', amountSatang: 10_000, ...paying('points') };
  await server.call(topUpMobile, phone, as);
  await server.runJobs();
  expect(before.promoHundredths).toBeGreaterThanOrEqual(1_000_000);
  expect(await server.call(getBalance, {}, as)).toMatchObject({
    availableHundredths: before.availableHundredths - 10_000,
    promoHundredths: before.promoHundredths,
  });
});

test('an order that fails gives its share of the daily limit back', async () => {
  await fetch(`${server.url}/sandbox/wepay/mode`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ mode: 'fail', ref1: '123456789015' }),
  });
  const spent = async () => (await ask(getLimits)).spentSatang;
  const before = await spent();
  await electricity('123456789015', 10_000, 'points');
  await topUp(2000, 'card');
  expect(await spent()).toBe(before + 12_600);
  await server.runJobs();
  expect(await spent()).toBe(before + 2000);
});

test('the daily limit counts a bill with its fee, and a top-up by either source', async () => {
  const as = { token: await startSession(server.db, DEMO_MEMBER_IDS.corporate) };
  await server.call(setLimit, { limitSatang: 12_500 }, as);
  const bill = {
    billerId: 'PEA',
    references: ['123456789014'],
    amountSatang: 10_000,
    ...paying('card'),
  };
  await server.call(payBill, bill, as);
  const phone = (amountSatang) => ({
    network: 'ais',
    mobile: '0812345678',
    amountSatang,
    ...paying('card'),
  });
  await refused(server.call(topUpMobile, phone(2000), as), 'outflow_refused');
  await server.call(topUpMobile, phone(1000), as);

  await ask(setLimit, { limitSatang: 0 });
  await refused(topUp(1000, 'points'), 'outflow_refused');
  await server.runJobs();
});

test('the demo’s prepaid account agrees with the stand-in', async () => {
  await server.runSchedule('bills.check-balance');
  expect(await server.db.query('select difference_satang from bills.balance_checks')).toEqual([
    { difference_satang: 0 },
  ]);
});
