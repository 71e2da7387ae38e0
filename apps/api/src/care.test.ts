import { getLimits, reportProblem, reportScam } from '@krapao/care/contract';
import { closeCase, listCases } from '@krapao/care/contract/desk';
import { getMemberStanding, getTimeline } from '@krapao/care/contract/member-page';
import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { post, systemAccount } from '@krapao/ledger';
import { DEMO_MEMBER_IDS, DEMO_PIN as pinCode, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { getInstructions } from '@krapao/payments/contract';
import { inquireNow } from '@krapao/payments/contract/finance';
import { paymentsStandIns } from '@krapao/payments/server/stand-in';
import { addStaff } from '@krapao/staff/testing';
import { DAY_MS } from '@krapao/thai';
import {
  getCard,
  getWithdrawal,
  quoteWithdrawal,
  topUp,
  transfer,
  withdraw,
} from '@krapao/wallet/contract';
import { walletStandIns } from '@krapao/wallet/server/stand-in';
import { addApprovedAccount } from '@krapao/wallet/testing';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn, ...paymentsStandIns, ...walletStandIns],
  withDemoData: true,
});
afterAll(() => server.stop());
const { db } = server;
const { verified, merchant, corporate } = DEMO_MEMBER_IDS;
const support = await addStaff(server, 'support');

const as = async (memberId, call, input = {}) =>
  server.call(call, input, { token: await startSession(db, memberId) });
const one = async (query, ...values) => Object.values((await db.query(query, values))[0])[0];
const search = async (text) =>
  (await server.send('linepx/support/search', { search: text }, support)).data.map(({ id }) => id);
const timelineOf = async (memberId) => (await support.call(getTimeline, { memberId })).items;

test('support finds a member by whatever number they have at hand', async () => {
  const { cardNo } = await as(verified, getCard);
  const typed = [
    cardNo.replace(/\d{4}/g, '$& '),
    (await one('select promotion_code from member.members where id = $1', verified)).toLowerCase(),
    await one('select id from payments.payments where member_id = $1', verified),
    await one('select id from wallet.payouts where member_id = $1', verified),
    `#${await one('select id from shop.orders where member_id = $1', verified)}`,
    (await as(verified, reportProblem, { text: 'Help' })).caseId,
    'นางสาวมะลิ ตัวอย่าง',
  ];
  for (const text of typed) expect(await search(text), text).toEqual([verified]);
  const { transactionId } = await as(corporate, transfer, {
    toCardNo: cardNo,
    amountSatang: 1,
    pinCode,
  });
  expect((await search(transactionId)).sort()).toEqual([verified, corporate].sort());
});

test('a top-up that never arrived is found and booked from the member’s page', async () => {
  await as(verified, topUp, { amountSatang: 12_300, choice: { source: 'promptpay' } });
  const { paymentId } = (await timelineOf(verified)).find(({ kind }) => kind === 'payment');
  const reference = await one(
    'select charge_reference from payments.payments where id = $1',
    paymentId,
  );
  await as(verified, getInstructions, { reference });
  await fetch(`${server.url}/sandbox/scb/pay`, {
    method: 'POST',
    body: new URLSearchParams({ reference, callback: 'never' }),
  });
  expect(await support.call(inquireNow, { paymentId })).toEqual({ receivedSatang: 12_300 });
  expect(await timelineOf(verified)).toContainEqual(
    expect.objectContaining({ kind: 'transaction', amount: 12_300 }),
  );
  expect(
    await search(
      await one(
        'select provider_ref from payments.receipts where charge_reference = $1',
        reference,
      ),
    ),
  ).toEqual([verified]);
  const { accounts } = await support.call(getMemberStanding, { memberId: verified });
  expect(new Set(accounts.map(({ asset }) => asset))).toEqual(
    new Set(['baht', 'points', 'credit']),
  );
});

test('the timeline has every kind of row, and a lock’s internal reason stays with staff', async () => {
  const lock = {
    memberId: verified,
    status: 'locked',
    reason: 'Please call us',
    internalReason: 'Named by police',
  };
  await server.send('linepx/support/restrict', lock, support);
  await server.send('linepx/support/unlock', { memberId: verified, reason: 'Called' }, support);
  await server.send(
    transfer.path,
    { toCardNo: '1', amountSatang: 1, pinCode: '111222' },
    { token: await startSession(db, verified) },
  );
  const rows = await timelineOf(verified);
  expect(rows.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['transaction', 'order', 'notice', 'security', 'staff', 'case']),
  );
  expect(
    rows.filter((row) => JSON.stringify(row).includes('police')).map(({ kind }) => kind),
  ).toEqual(['staff']);
  expect(
    await one(`select count(*) from staff.audit_log where action = 'care.timeline.view'`),
  ).toBeGreaterThan(0);
});

test('a held withdrawal is not sent: a report takes it back, and otherwise it goes when cleared or after a day', async () => {
  const accountId = await db.transaction(async (tx) => {
    const to = (
      await tx.query('select account_id as id from wallet.cards where member_id = $1', [verified])
    )[0].id;
    await post(tx, {
      reason: 'top_up',
      moves: [{ from: await systemAccount(tx, 'baht', 'sandbox-funds'), to, amount: 12_000_000 }],
    });
    return addApprovedAccount(tx, server.keys, { id: merchant, mobile: '0800000002' });
  });
  const { cardNo: toCardNo } = await as(merchant, getCard);
  const scam = () => as(verified, transfer, { toCardNo, amountSatang: 4_900_000, pinCode });
  await scam();
  const reported = await scam();
  async function takeOut(amountSatang) {
    expect(await as(merchant, quoteWithdrawal, { accountId, amountSatang })).toHaveProperty(
      'heldUntil',
    );
    return as(merchant, withdraw, { accountId, amountSatang, pinCode });
  }
  async function sendsOf({ transactionId }) {
    await server.runSchedule('wallet.sweep-payouts');
    await server.runJobs();
    return one('select sends from wallet.payouts where id = $1', transactionId);
  }

  const first = await takeOut(4_000_000);
  const second = await takeOut(4_000_000);
  expect(await sendsOf(first)).toBe(0);
  expect(await as(verified, reportScam, { ...reported, pinCode })).toMatchObject({
    heldSatang: 4_900_000,
  });
  expect(await as(merchant, getWithdrawal, second)).toMatchObject({ status: 'fail' });

  const lapsing = await takeOut(100_000);
  server.clock.advance(DAY_MS - 60_000);
  expect(await sendsOf(lapsing)).toBe(0);
  server.clock.advance(60_000);
  expect(await sendsOf(lapsing)).toBeGreaterThan(0);
  expect(await one('select count(*) from wallet.payouts where stuck_at is not null')).toBe(0);

  await db.query(`update care.cases set due_at = due_at + interval '1 day' where kind = 'rule'`);
  const cleared = await takeOut(100_000);
  const risk = await addStaff(server, 'risk');
  const [{ caseId }] = (await risk.call(listCases, { search: merchant, kind: 'rule' })).items;
  await risk.call(closeCase, { caseId, outcome: 'rejected', text: 'Honest' });
  expect(await sendsOf(cleared)).toBeGreaterThan(0);
});

test('an officer’s rating lowers the limit', async () => {
  await db.query(`update kyc.cases set risk = 'high' where member_id = $1`, [corporate]);
  expect(await as(corporate, getLimits)).toMatchObject({ limitSatang: 5_000_000 });
});
