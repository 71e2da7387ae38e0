import { randomUUID } from 'node:crypto';
import { describeAccess, statusOf, under } from '@krapao/http/testing/access';
import { afterAll, expect, test, vi } from 'vitest';
import { ALL_DAY, everyDay, payStore, STORE_PHOTO } from '../contract';
import { createBill } from '../contract/qrs';
import { livePath } from '../contract/sales';
import { bootPos, DETAILS, purchase } from '../testing';
import { storeTopic } from './stores/rows';

const server = await bootPos();
afterAll(() => server.stop());

describeAccess('pos', server, {
  callers: await server.addCallers(),
  beforeLogin: ['posBackend/lookUpQr'],
  roles: [[/^posBackend\/|^staff\/approve\/pos\./, ['shop']]],
  // A store's QR is there to be scanned.
  shared: under('posBackend', 'lookUpQr', 'checkPayment', 'pay'),
  trespasses: {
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
      const inOwnStore = (input) => (sender) => ({ ...input, storeId: sender.storeId });
      const attempts = [
        ...byId('store', 'qrs', 'posterLink', 'sales', 'pulse', 'salesChart', 'createStandingQr'),
        ['posBackend/salesFileLink', { storeId, month: '2026-01', language: 'th' }],
        ['posBackend/createFixedQr', { storeId, amountSatang: 100 }],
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
  routes: { 'posBackend/live/:storeId': 'The session of the store’s owner' },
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
