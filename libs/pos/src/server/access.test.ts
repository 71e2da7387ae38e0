import { randomUUID } from 'node:crypto';
import { describeAccess, statusOf, under } from '@krapao/http/testing/access';
import { afterAll, expect, test, vi } from 'vitest';
import { ALL_DAY, everyDay, makePoster, payStore, POSTER_PHOTO, STORE_PHOTO } from '../contract';
import { createBill } from '../contract/qrs';
import {
  awardAtCounter,
  chargeAtCounter,
  createKey,
  getCounter,
  getIntegration,
  inviteStaff,
  leaveCounter,
  listTeam,
  livePath,
  lookUpQr,
  openShift,
  refundSale,
  removeStaff,
  revokeKey,
} from '../contract';
import { refused } from '@krapao/testing/refusals';
import { askMerchantApi, bootPos, DETAILS, purchase } from '../testing';
import { storeTopic } from './stores/rows';

// Its webhooks' names have no address, so none is sent.
const server = await bootPos(undefined, { resolve: async () => [] });
afterAll(() => server.stop());

const CASH = { mobile: '0991110066', amountSatang: 10_000, receipt: '1' };
const KEYED = [
  'POST /charges',
  'GET /charges/:id',
  'POST /charges/:id/cancel',
  'POST /charges/:id/refund',
  'POST /awards',
  'GET /awards/:id',
  'POST /awards/:id/void',
  'PUT /webhook',
  'GET /events',
  'POST /events/:id/resend',
];

/** A store with a key, and one of each thing that a key makes. */
async function connected() {
  const store = await server.addStore();
  const { owner, storeId } = store;
  await server.fund(store, 1000);
  const { key } = await owner.call(createKey, { storeId, name: 'Till', pinCode: owner.pin });
  const ask = async (...request) =>
    (await askMerchantApi({ url: server.url, key }, ...request)).body;
  await ask('PUT /webhook', { url: 'https://shop.example/' });
  const charges = (await ask('POST /charges', { amountSatang: 100, reference: '1' })).id;
  await ask(`POST /charges/${charges}/cancel`);
  const ids = {
    charges,
    awards: (await ask('POST /awards', CASH)).id,
    events: (await ask('GET /events')).items[0].id,
  };
  const [{ keyId }] = (await owner.call(getIntegration, { storeId })).keys;
  return { ...store, key, keyId, ids };
}

async function business(strangerTo) {
  const store = await connected();
  const { owner, storeId, keyId, ids } = store;
  const stranger = await strangerTo(store);
  await server.hire(store);
  const { staffId } = (await owner.call(listTeam, { storeId })).at(-1);
  await server.runJobs();
  const inputs = {
    team: {},
    shifts: {},
    awards: {},
    money: {},
    sweeps: {},
    statement: {},
    integration: {},
    events: {},
    statementFileLink: { language: 'th' },
    inviteStaff: { mobile: CASH.mobile, role: 'manager' },
    removeStaff: { staffId },
    setSweep: { accountId: null, keepSatang: 0 },
    setAwardRate: { basisPoints: 100 },
    moveMoney: { move: 'from_fund' },
    setListed: { listed: true },
    createKey: { name: 'Mine' },
    revokeKey: { keyId },
    resendEvent: { id: ids.events },
    setWebhook: { url: null },
    setReturnUrl: { url: null },
  };
  const attempts = Object.entries(inputs).map(([name, input]) => [
    `posBackend/${name}`,
    { ...input, storeId, pinCode: owner.pin },
  ]);
  return { owner, stranger, attempts };
}

describeAccess('pos', server, {
  callers: await server.addCallers(),
  open: under('posBackend', 'directory', 'lookUpClaim'),
  withoutIds: under('posBackend', 'leaveCounter', 'counterCharge'),
  beforeLogin: ['posBackend/lookUpQr'],
  roles: [[/^posBackend\/|^staff\/approve\/pos\./, ['shop']]],
  // The directory is everyone's, and each kind of QR is there to be scanned.
  shared: under(
    'posBackend',
    'directory',
    'lookUpQr',
    'checkPayment',
    'pay',
    'lookUpClaim',
    'counterAward',
    'counterBurn',
  ),
  trespasses: {
    'a store’s business': () => business(async () => (await server.addStore()).owner),
    'the owner’s side of where they are a manager': () =>
      business(async (store) => {
        const manager = await server.hire(store, 'manager');
        await manager.call(leaveCounter, { pinCode: manager.pin });
        return manager;
      }),
    async 'another cashier’s work'() {
      const store = await server.addStore();
      await server.fund(store, 1000);
      const owner = await server.hire(store);
      const stranger = await server.hire(store);
      const { code } = await owner.call(chargeAtCounter, { amountSatang: 100 });
      const { id } = await owner.call(awardAtCounter, CASH);
      const attempts = [
        ['posBackend/counterCancel', { code }, { answer: 'qr_unreadable' }],
        ['posBackend/counterVoid', { id }],
      ];
      return { owner, stranger, attempts };
    },
    async 'a post, or points to claim'() {
      const store = await server.addStore();
      const { storeId, owner: boss } = store;
      await server.fund(store, 1000);
      const mobile = '0991110077';
      const { id } = await (await server.hire(store)).call(awardAtCounter, { ...CASH, mobile });
      const owner = await server.addMember({ mobile });
      const stranger = await server.addMember();
      await boss.call(inviteStaff, { storeId, mobile, role: 'cashier', pinCode: boss.pin });
      await refused(owner.call(openShift, { storeId }), 'store_not_found');
      const attempts = [
        ['posBackend/claimAward', { id }, { answer: 'other_mobile' }],
        ['posBackend/answerInvitation', { storeId, accept: true }],
        ['posBackend/openShift', { storeId }],
      ];
      return { owner, stranger, attempts };
    },
    async 'a store'() {
      const { storeId, code, ...mine } = await server.addStore();
      const rival = await server.addStore();
      const owner = { ...mine.owner, storeId };
      const stranger = { ...rival.owner, storeId: rival.storeId };
      const buyer = await server.addPayer({ card: 10_000 });
      const { paymentId } = await buyer.call(payStore, purchase(buyer, { code }, 1000));
      await server.runJobs();

      const refund = { paymentId, amountSatang: 100, pinCode: owner.pin };
      const details = { ...DETAILS, photoIds: [] };
      const photoIds = async () => [(await server.upload(owner, STORE_PHOTO)).id];
      const first = await photoIds();
      const second = await photoIds();
      const byId = (...names) => under('posBackend', ...names).map((path) => [path, { storeId }]);
      const poster = {
        photoId: (await server.upload(owner, POSTER_PHOTO)).id,
        headline: 'Soup',
      };
      const { picture } = await owner.call(makePoster, { storeId, ...poster });
      const inOwnStore = (input) => (sender) => ({ ...input, storeId: sender.storeId });
      const attempts = [
        ...byId('store', 'qrs', 'posterLink', 'sales', 'pulse', 'salesChart', 'createStandingQr'),
        ['posBackend/salesFileLink', { storeId, month: '2026-01', language: 'th' }],
        ['posBackend/createFixedQr', { storeId, amountSatang: 100 }],
        ['posBackend/posterOffers', { storeId }],
        ['posBackend/makePoster', { storeId, ...poster }],
        ['posBackend/makePoster', inOwnStore(poster), { answer: 'file_not_found' }],
        ['posBackend/keepPoster', { posterId: picture.id }],
        ['posBackend/refund', { storeId, ...refund }],
        ['posBackend/refund', inOwnStore(refund)],
        ['posBackend/deleteQr', inOwnStore({ code }), { answer: 'qr_unreadable' }],
        ['posBackend/deleteQr', { storeId, code }],
        ['posBackend/moveStore', { storeId, position: DETAILS.position }],
        ['posBackend/setHours', { storeId, hours: everyDay(ALL_DAY) }],
        ['posBackend/registerStore', { ...details, storeId }],
        ['posBackend/registerStore', { ...details, storeId: randomUUID(), photoIds: first }],
        ['posBackend/editStore', { ...details, storeId }],
        ['posBackend/editStore', inOwnStore({ ...details, photoIds: second })],
        ...byId('submitStore', 'shutStore'),
      ];
      return { owner, stranger, attempts };
    },
  },
  routes: {
    'posBackend/live/:storeId': 'The session of the store’s owner',
    '/merchant/v1/openapi.json': 'Nothing: it describes the API',
    '/merchant/v1/*': 'Nothing: it answers 404',
    ...Object.fromEntries(
      KEYED.map((request) => [`/merchant/v1${request.split(' ')[1]}`, 'A key of the store']),
    ),
  },
});

test('a cashier cannot refund, and a removed manager can do nothing from that moment', async () => {
  const store = await server.addStore();
  const { owner, storeId } = store;
  await server.fund(store, 1000);
  const cashier = await server.hire(store);
  const manager = await server.hire(store, 'manager');
  const buyer = await server.addPayer({ card: 1000 });
  const { paymentId } = await buyer.call(payStore, purchase(buyer, store, 1000));
  const refund = { storeId, paymentId, amountSatang: 100, pinCode: cashier.pin };
  await refused(cashier.call(refundSale, refund), 'managers_only');
  expect((await cashier.call(getCounter, {})).shift.sales).toEqual([]);
  const { code } = await manager.call(chargeAtCounter, { amountSatang: 100 });
  const { id } = await manager.call(awardAtCounter, CASH);

  const [, { staffId }] = await owner.call(listTeam, { storeId });
  await owner.call(removeStaff, { storeId, staffId });
  const input = { ...refund, ...CASH, code, id, accept: true };
  for (const name of [
    'counterCharge',
    'counterCancel',
    'counterAward',
    'counterVoid',
    'counterBurn',
    'closeShift',
  ])
    expect((await server.send(`posBackend/${name}`, input, manager)).code, name).toBe('no_shift');
  await refused(manager.call(refundSale, refund), 'store_not_found');
  await refused(manager.call(openShift, { storeId }), 'store_not_found');
  expect(await manager.call(getCounter, {})).toMatchObject({ shift: null, posts: [] });
  await refused(buyer.call(lookUpQr, { code }), 'qr_deleted');
});

test('a key reaches only its own store, and nothing once it is revoked', async () => {
  const mine = await connected();
  const rival = await connected();
  const as = (key, request) =>
    askMerchantApi(
      { url: server.url, key },
      request.replace(':id', mine.ids[request.split('/')[1]]),
      request.startsWith('GET') ? undefined : {},
    );

  for (const request of KEYED.filter((one) => one.includes(':id'))) {
    expect((await as(rival.key, request)).status, request).toBe(404);
    expect((await as(mine.key, request)).status, request).not.toBe(404);
  }
  for (const list of ['charges', 'events'])
    expect((await as(rival.key, `GET /${list}`)).body.items).toMatchObject([
      { id: rival.ids[list] },
    ]);

  await mine.owner.call(revokeKey, mine);
  for (const key of [mine.key, mine.owner.token, ''])
    for (const request of KEYED) expect((await as(key, request)).status, request).toBe(401);
});

test('only its owner can follow a store, and is told of each change', async () => {
  const { owner, storeId } = await server.addStore();
  const stranger = await server.addMember();
  expect(await statusOf(server, stranger, livePath(storeId))).toBe(404);

  const headers = { authorization: `Bearer ${owner.token}` };
  const { body } = await fetch(server.url + livePath(storeId), { headers });
  const told = vi.fn();
  server.db.onSignal(storeTopic(storeId), told);
  let heard = '';
  for await (const chunk of body) {
    if (!heard) await owner.call(createBill, { storeId, amountSatang: 100 });
    heard += Buffer.from(chunk);
    if (heard.match(/changed/g).length > 1) break;
  }
  expect(told).toHaveBeenCalled();
  expect(heard).toMatch(/^data: changed\n\n(:\n\n)*data: changed\n\n/);
});
