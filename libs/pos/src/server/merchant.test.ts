import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { addStaff } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import { DAY_MS, MINUTE_MS } from '@krapao/thai';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { createKey, listSales, payStore, setReturnUrl } from '../contract';
import { allowOnlineSales } from '../contract/staff';
import { askMerchantApi, bootPos, purchase } from '../testing';

/** The store's own server, and the only address that is ever called. */
let heard, answer;
const receiver = createServer(async (request, response) => {
  heard.push({ path: request.url, headers: request.headers, body: await text(request) });
  response.writeHead(answer, { location: '/elsewhere' }).end();
}).listen(0, '127.0.0.1');
await once(receiver, 'listening');
const { port } = receiver.address();
beforeEach(() => void ([heard, answer] = [[], 204]));

const env = { WEBHOOKS_REACH_LOOPBACK: 'true' };
const server = await bootPos(
  undefined,
  { resolve: async () => [{ address: '127.0.0.1', family: 4 }] },
  env,
);
afterAll(() => Promise.all([server.stop(), once(receiver.close(), 'close')]));

async function connect(values) {
  const store = await server.addStore(values);
  const { owner, storeId } = store;
  const { key } = await owner.call(createKey, { storeId, name: 'Till', pinCode: owner.pin });
  const send = (...request) => askMerchantApi({ url: server.url, key }, ...request);
  const ask = async (...request) => (await send(...request)).body;
  const charge = (more) =>
    ask('POST /charges', { amountSatang: 12_000, reference: 'A-1', ...more });
  const listen = () => ask('PUT /webhook', { url: `http://127.0.0.1:${port}/hook` });
  return { ...store, key, send, ask, charge, listen };
}

async function pay({ payUrl, amountSatang }, more) {
  const buyer = await server.addPayer({ card: amountSatang });
  const code = new URL(payUrl).searchParams.get('qr');
  return buyer.call(payStore, { ...purchase(buyer, { code }, amountSatang), ...more });
}

async function deliver() {
  await server.runSchedule('pos.due-webhooks');
  await server.runJobs();
}

test('a till takes a payment, verifies its webhook and refunds it', async () => {
  const { ask, charge, listen, owner, storeId, key } = await connect();
  const { secret } = await listen();
  const made = await charge();
  expect(made).toMatchObject({ status: 'waiting', payUrl: expect.stringContaining(server.url) });
  await pay(made);
  await deliver();
  const { id } = made;
  const verified = ({ body, headers }) => new Webhook(secret).verify(body, headers);
  expect(heard.map(verified)).toMatchObject([
    { type: 'charge.paid', data: { id, status: 'paid', paidSatang: 12_000, reference: 'A-1' } },
  ]);
  expect(() => verified({ ...heard[0], body: heard[0].body.replace('12000', '92000') })).toThrow(
    'signature',
  );
  expect((await ask(`POST /charges/${id}/cancel`)).code).toBe('qr_used');

  // None of these may pass for a refund of everything.
  for (const body of [{ amount: 2000 }, 2000, [2000]])
    expect((await ask(`POST /charges/${id}/refund`, body)).code).toBe('invalid_input');
  for (let sent = 0; sent < 2; sent++)
    await ask(`POST /charges/${id}/refund`, { amountSatang: 2000 }, 'same');
  expect(await ask(`GET /charges/${id}`)).toMatchObject({ status: 'paid', refundedSatang: 2000 });
  expect(await ask(`POST /charges/${id}/refund`)).toMatchObject({ status: 'refunded' });
  expect((await ask(`POST /charges/${id}/refund`)).code).toBe('refund_too_large');
  await deliver();
  expect(heard.map((one) => verified(one).type)).toEqual([
    'charge.paid',
    'charge.refunded',
    'charge.refunded',
  ]);
  expect((await owner.call(listSales, { storeId })).items).toMatchObject([{ note: 'A-1' }]);

  const stored = JSON.stringify(await server.db.query('select * from pos.api_keys, pos.stores'));
  expect([stored.includes(key), stored.includes(secret)]).toEqual([false, false]);
});

test('a mistake is answered in plain JSON that names it', async () => {
  const { send, key } = await connect();
  const order = { amountSatang: 100, reference: 'B' };
  const first = await send('POST /charges', order, 'one');
  expect(await send('POST /charges', order, 'one')).toEqual(first);
  const outcomes = [
    await send('POST /charges', { ...order, amountSatang: 101 }, 'one'),
    await send('POST /charges', order, ''),
    await send('POST /charges', { ...order, amountSatang: 1.5 }),
    await send('POST /charges', { ...order, reference: 'a\0' }),
    await send('POST /charges', [order]),
    await send('GET /charges/%00'),
    await send('GET /charges?cursor=x'),
    await send('PUT /webhook', { url: 'http://shop.example/' }),
    await send(`POST /charges/${first.body.id}/refund`),
    await send('GET /nothing'),
    await askMerchantApi({ url: server.url, key: `${key}x` }, 'GET /charges'),
  ];
  expect(outcomes.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    '422 idempotency_conflict',
    '400 idempotency_key_required',
    ...Array(5).fill('400 invalid_input'),
    '400 address_not_allowed',
    '409 charge_not_paid',
    '404 not_found',
    '401 key_invalid',
  ]);
  expect((await send('GET /charges?reference=B')).body.items).toEqual([first.body]);
  expect(Object.keys((await send('GET /openapi.json')).body.paths)).toContain(
    '/merchant/v1/charges/{id}/refund',
  );

  await server.db.query(
    `update http.minute_counters set count = 600, resets_at = $1 where key like 'merchant:%'`,
    [new Date(+server.db.now() + MINUTE_MS)],
  );
  expect(await send('GET /charges')).toMatchObject({ status: 429, body: { code: 'rate_limited' } });
});

test('a key gives and voids points, and has daily caps of its own', async () => {
  const store = await connect();
  const { ask, charge } = store;
  await server.fund(store, 300_000);
  const { mobile } = await server.addMember();
  const given = await ask('POST /awards', { mobile, amountSatang: 9_000_000, receipt: '1' });
  expect(given).toMatchObject({ status: 'given', pointsHundredths: 180_000, claimUrl: null });
  const stranger = { mobile: '0991110009', amountSatang: 2_000_000, receipt: '2' };
  expect((await ask('POST /awards', stranger)).code).toBe('award_cap');
  expect((await ask(`POST /awards/${given.id}/void`)).status).toBe('voided');
  expect((await ask('POST /awards', stranger)).claimUrl).toContain('/claim_points?id=');

  const abroad = { mobile: '+44 7700 900123', amountSatang: 10_000, receipt: '3' };
  expect((await ask('POST /awards', abroad)).status).toBe('unclaimed');

  const large = await charge({ amountSatang: 1_000_001 });
  await pay(large);
  expect((await ask(`POST /charges/${large.id}/refund`)).code).toBe('refund_cap');
});

test('a charge needs no position only once staff allow the site that the store registered', async () => {
  const { charge, owner, storeId, code } = await connect();
  const officer = await addStaff(server, 'shop');
  const register = (url) => owner.call(setReturnUrl, { storeId, url, pinCode: owner.pin });
  const remotely = async (made) => pay(made, { position: undefined });
  await register('https://shop.example/thanks');
  await refused(remotely(await charge()), 'gps_unavailable');

  await officer.call(allowOnlineSales, { storeId, allowed: true });
  const made = await charge();
  expect((await remotely(made)).returnUrl).toBe(`https://shop.example/thanks?charge=${made.id}`);
  await refused(remotely(await charge({ inPerson: true })), 'gps_unavailable');
  await refused(
    remotely({ payUrl: `${server.url}?qr=${code}`, amountSatang: 100 }),
    'gps_unavailable',
  );
  await register('https://other.example/');
  await refused(remotely(await charge()), 'gps_unavailable');
});

test('a name that points inward by the time of sending is not connected to', async () => {
  const { ask, charge } = await connect();
  await ask('PUT /webhook', { url: `https://shop.example:${port}/hook` });
  let connections = 0;
  receiver.on('connection', () => connections++);
  server.env.WEBHOOKS_REACH_LOOPBACK = '';
  await ask(`POST /charges/${(await charge()).id}/cancel`);
  await deliver();
  server.env.WEBHOOKS_REACH_LOOPBACK = 'true';
  expect((await ask('GET /events')).items).toMatchObject([
    { type: 'charge.cancelled', status: 'pending', lastAnswer: 'blocked' },
  ]);
  expect(connections).toBe(0);
  await ask('PUT /webhook', { url: null });
});

test('a webhook follows no redirect, is tried ten times with growing waits, and can be resent', async () => {
  const { ask, charge, listen } = await connect();
  await listen();
  const made = await charge();
  answer = 307;
  server.clock.advance(17 * MINUTE_MS);
  expect((await ask(`GET /charges/${made.id}`)).status).toBe('expired');

  const latest = async () => (await ask('GET /events')).items[0];
  const waits = [];
  for (await deliver(); (await latest()).nextAttemptAt; await deliver()) {
    waits.push(Date.parse((await latest()).nextAttemptAt) - server.db.now());
    server.clock.advance(waits.at(-1));
  }
  expect(waits).toEqual(waits.toSorted((a, b) => a - b));
  expect(waits.reduce((sum, wait) => sum + wait)).toBeGreaterThan(3 * DAY_MS);
  const failed = await latest();
  expect(failed).toMatchObject({
    type: 'charge.expired',
    status: 'failed',
    attempts: 10,
    lastAnswer: '307',
  });

  answer = 200;
  await ask(`POST /events/${failed.id}/resend`);
  await server.runJobs();
  expect((await latest()).status).toBe('delivered');
  expect(heard.map(({ path, headers }) => [path, headers['webhook-id']])).toEqual(
    Array(11).fill(['/hook', failed.id]),
  );
});
