import { startReplay } from '@krapao/testing';
import { afterAll, expect, test } from 'vitest';
import { getOrder, listBillers } from '../../contract';
import { bootBills } from '../../testing';
import { DEMO_CATALOGUE } from '../demo-catalogue';
import { ORDER_CODES } from './wepay-codes';

const replay = await startReplay();
const server = await bootBills({
  env: { WEPAY_URL: replay.url, WEPAY_USERNAME: 'us', WEPAY_PASSWORD: 'p&w d' },
});
afterAll(() => server.stop().finally(replay.stop));
const { db } = server;

const HELD = ['pending', 90_000];
const CHARGED = ['success', 90_000];
const RELEASED = ['fail', 100_000];

const fieldsOf = ({ body }) => Object.fromEntries(new URLSearchParams(body));
const output = (id, status) => ({
  code: '00000',
  output: `dest_ref=${id}&transaction_id=77&status=${status}&operator_trxnsid=null`,
});
const accepted = { code: '00000', transaction_id: 77, total_amount: '100.00' };

/** Gives each answer to its kind of request about this order. Any other order's get none. */
function wePaySays({ id }, { send, inquiry = { code: '30004' } }) {
  replay.answerWith((request) => {
    const fields = fieldsOf(request);
    if (fields.type === 'get_output') return inquiry;
    if (fields.type === 'balance_inquiry')
      return { code: '00000', available_balance: '1,000,000.00' };
    return fields.dest_ref === id ? (typeof send === 'function' ? send(fields) : send) : {};
  });
}

const follow = async ({ id }) => {
  const worker = server.modules
    .flatMap(({ workers = [] }) => workers)
    .find(({ queue }) => queue === 'bills.follow-order');
  await worker.run({ id }, { db });
};

/** Written out from the sources, apart from the adapter's table. */
const TO_AN_ORDER = [
  ...['10001', '10002', '10003', '10004', '30002', '30003', '30004', '30016'].map((code) => [
    code,
    null,
  ]),
  ...[
    '20001',
    '20003',
    '20004',
    '20005',
    '30001',
    '30005',
    '30006',
    '30008',
    '30017',
    '30019',
    '30020',
  ].map((code) => [code, 'unavailable']),
  ...['30009', '30010', '30011', '30012', '30013'].map((code) => [code, 'reference']),
  ...['30007', '30018'].map((code) => [code, 'amount']),
];

test('these tests name every code in the table', () => {
  expect(['00000', ...TO_AN_ORDER.map(([code]) => code)].sort()).toEqual(
    Object.values(ORDER_CODES).flat().sort(),
  );
});

test.each([...TO_AN_ORDER, ['39999', null]])(
  'an order that gets %s fails as %s, or else stays held',
  async (code, failure) => {
    const order = await server.holdTopUp();
    wePaySays(order, { send: { code, desc: 'As replayed' } });
    await follow(order);
    expect(await order.state()).toEqual(failure ? RELEASED : HELD);
    expect((await order.payer.call(getOrder, { transactionId: order.id })).failure).toBe(failure);
    const alerts = await db.query('select from staff.alerts where subject = $1', [
      `supplier:${code}`,
    ]);
    expect(alerts).toHaveLength(failure === 'unavailable' ? 1 : 0);
  },
);

test('00000 is acceptance and no more, and no code in answer to an inquiry moves money', async () => {
  const order = await server.holdTopUp();
  wePaySays(order, { send: accepted });
  await follow(order);
  expect(fieldsOf(replay.heard[0])).toEqual({
    username: 'us',
    password: 'p&w d',
    type: 'mtopup',
    dest_ref: order.id,
    resp_url: expect.stringMatching(/supplierCallback\?key=\w{32}$/),
    pay_to_company: '12CALL',
    pay_to_amount: '100.00',
    pay_to_ref1: '0812345678',
  });

  const notFinal = [
    ...TO_AN_ORDER.map(([code]) => ({ code })),
    ...['0', '1', '3', '', '22'].map((status) => output(order.id, status)),
    ...['2', '4'].map((status) => output('ANOTHER', status)),
    { code: '00000' },
    { ...output(order.id, '4'), code: '10001' },
  ];
  for (const inquiry of notFinal) {
    wePaySays(order, { inquiry });
    await follow(order);
    expect(await order.state(), JSON.stringify(inquiry)).toEqual(HELD);
    expect(replay.heard.map((request) => fieldsOf(request).type)).toEqual(['get_output']);
  }
});

test.each([
  ['2', CHARGED],
  ['4', RELEASED],
])('status %s is final', async (status, expected) => {
  const order = await server.holdTopUp();
  wePaySays(order, { send: { ...accepted, code: 0 }, inquiry: output(order.id, status) });
  await follow(order);
  expect(await order.state()).toEqual(expected);
  expect((await order.payer.call(getOrder, { transactionId: order.id })).receiptNo).toBeNull();
});

test('a refusal counts under any status but a server’s fault, and plain text never does', async () => {
  for (const [send, expected] of [
    [Response.json({ code: 30_007 }, { status: 400 }), RELEASED],
    [Response.json({ code: '30007' }, { status: 500 }), HELD],
    [new Response('Access denied', { status: 403 }), HELD],
    [{ code: '00000' }, HELD],
  ]) {
    const order = await server.holdTopUp();
    wePaySays(order, { send });
    await follow(order);
    expect(await order.state()).toEqual(expected);
  }
});

test('a refusal frees nothing while an earlier send is unanswered, and sends stop after 20 minutes', async () => {
  const order = await server.holdTopUp();
  for (const code of ['10001', '30019']) {
    wePaySays(order, { send: { code } });
    await follow(order);
    expect(fieldsOf(replay.heard[0]).dest_ref).toBe(order.id);
  }
  await db.query(
    `update bills.orders set created_at = created_at - interval '20 minutes' where id = $1`,
    [order.id],
  );
  wePaySays(order, { send: accepted });
  await follow(order);
  expect([await order.state(), replay.heard]).toEqual([HELD, []]);
});

test('a callback that ends the order before the reply comes charges once, at the reply’s cost', async () => {
  const order = await server.holdTopUp();
  let beforeReply;
  async function send({ resp_url }) {
    await fetch(resp_url, {
      method: 'POST',
      body: new URLSearchParams({ dest_ref: order.id, transaction_id: '77', status: '2' }),
    });
    await follow(order);
    beforeReply = await order.state();
    return { ...accepted, total_amount: 97.5 };
  }
  wePaySays(order, { send, inquiry: output(order.id, '2') });
  await follow(order);
  expect([beforeReply, await order.state()]).toEqual([CHARGED, CHARGED]);
  const booked = await db.query(
    `select e.amount from ledger.entries e join ledger.journals j on j.id = e.journal_id join ledger.accounts a on a.id = e.account_id
     where j.source = $1 and a.name = 'bills-prepaid' order by e.id`,
    [`bill-order:${order.id}`],
  );
  expect(booked).toEqual([{ amount: 10_000 }, { amount: -250 }]);
});

test('a broken catalogue keeps the last, and a sound one drops what it lacks or garbles', async () => {
  const member = await server.addMember();
  async function offeredAfter(catalogue) {
    replay.answerWith(() => catalogue);
    await server.runSchedule('bills.refresh-catalogue');
    return (await member.call(listBillers, {})).billers.map(({ billerId, feeSatang }) => [
      billerId,
      feeSatang,
    ]);
  }
  expect(await offeredAfter({ data: { mtopup: [], billpay: [] } })).toHaveLength(8);
  expect(await db.query(`select from staff.alerts where kind = 'bills.catalogue'`)).toHaveLength(1);

  const [mea, pea] = DEMO_CATALOGUE.data.billpay;
  const billpay = [
    { ...mea, fee: 'free' },
    { ...pea, fee: '7.50' },
    { ...pea, company_id: 'NEW' },
    null,
  ];
  expect(await offeredAfter({ data: { mtopup: [], billpay } })).toEqual([['PEA', 750]]);
});
