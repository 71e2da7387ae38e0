import { pileUp } from '@krapao/db/testing';
import { createLogger, startServer } from '@krapao/http';
import { wireClient } from '@krapao/http/testing';
import { freePort, hasPostgres } from '@krapao/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createBill, getPulse, getStore, listSales, payStore, refundSale } from '../contract';
import { awardAtCounter, createKey, getStoreMoney } from '../contract';
import { askMerchantApi, bootPos, purchase } from '../testing';

describe.runIf(hasPostgres())('on real PostgreSQL', () => {
  let server, payers;
  beforeAll(async () => {
    server = await bootPos('postgres');
    payers = await Promise.all(Array.from({ length: 8 }, () => server.addPayer({ card: 100_000 })));
  });
  afterAll(() => server.stop());

  const outcomes = (replies) => replies.map(({ code = 'paid' }) => code).sort();
  /** Held at the owner's card, which comes after every check of ours. */
  const race = ({ owner }, requests) =>
    pileUp(
      server.db,
      `select from ledger.accounts where id = ${owner.accounts.card} for no key update`,
      requests.length,
      () => Promise.all(requests.map(([call, input, as]) => server.send(call.path, input, as))),
    );
  const allPay = (store, qr, satang) =>
    race(
      store,
      payers.map((payer) => [payStore, purchase(payer, qr, satang), payer]),
    );

  test('parallel payers never pass a store’s daily limit', async () => {
    const store = await server.addStore({ dailyLimitSatang: 3500 });
    expect(outcomes(await allPay(store, store, 1000))).toEqual([
      ...Array(5).fill('over_daily_limit'),
      ...Array(3).fill('paid'),
    ]);
    const { totals } = await store.owner.call(getStore, { storeId: store.storeId });
    expect(totals.daySatang).toBe(3000);
  });

  test('parallel awards of one receipt pay once, from cashiers and a key alike', async () => {
    const store = await server.addStore();
    const { owner, storeId } = store;
    await server.fund(store, 10_000);
    const cashiers = [await server.hire(store), await server.hire(store)];
    const { key } = await owner.call(createKey, { storeId, name: 'Till', pinCode: owner.pin });
    const saleTo = ({ mobile }) => ({ mobile, amountSatang: 10_000, receipt: 'R-1' });
    const send = async (payer, n) =>
      n % 2
        ? server.send(awardAtCounter.path, saleTo(payer), cashiers[(n >> 1) % 2])
        : (await askMerchantApi({ url: server.url, key }, 'POST /awards', saleTo(payer))).body;

    const fund = `select from ledger.accounts where branch = '${storeId}' for no key update`;
    const replies = await pileUp(server.db, fund, payers.length, () =>
      Promise.all(payers.map(send)),
    );
    expect(outcomes(replies)).toEqual(['paid', ...Array(7).fill('receipt_used')]);
    expect((await owner.call(getStoreMoney, { storeId })).fund.availableSatang).toBe(9800);
  });

  test('a single-use QR pays once', async () => {
    const store = await server.addStore();
    const bill = await store.owner.call(createBill, { storeId: store.storeId, amountSatang: 1000 });
    expect(outcomes(await allPay(store, bill, 1000))).toEqual([
      'paid',
      ...Array(7).fill('qr_used'),
    ]);
    expect((await store.owner.balances()).card).toBe(965);
  });

  test('parallel refunds give back no more than the sale', async () => {
    const store = await server.addStore();
    const { owner, storeId } = store;
    const { paymentId } = await payers[0].call(payStore, purchase(payers[0], store, 1000));
    const input = { storeId, paymentId, amountSatang: 400, pinCode: owner.pin };
    const replies = await race(store, Array(4).fill([refundSale, input, owner]));
    expect(outcomes(replies)).toEqual(['paid', 'paid', 'refund_too_large', 'refund_too_large']);
    expect((await owner.call(listSales, { storeId })).items[0].refundedSatang).toBe(800);
  });

  test('an owner on one replica sees each payment made on another, and any that they missed', async () => {
    const { db, keys, modules } = server;
    const port = await freePort();
    const publicUrl = `http://127.0.0.1:${port}`;
    const start = () =>
      startServer({
        db,
        keys,
        modules,
        port,
        publicUrl,
        host: '127.0.0.1',
        apiBaseUrl: '',
        webApps: [],
        product: 'krapao',
        appKey: 'other',
        runJobs: false,
        withDemoData: false,
        log: createLogger('silent'),
      });
    const store = await server.addStore();
    const { owner, storeId } = store;
    const pulse = () => wireClient(publicUrl, 'other').call(getPulse, { storeId }, owner);
    const pay = (satang) => payers[0].call(payStore, purchase(payers[0], store, satang));

    let replica = await start();
    try {
      const before = await pulse();
      await pay(100);
      expect(await pulse()).toMatchObject({
        changes: before.changes + 1,
        latest: { number: 1, amountSatang: 100 },
      });
      await replica.stop();
      await pay(200);
      await pay(300);
      replica = await start();
      expect((await pulse()).latest).toMatchObject({ number: 3, amountSatang: 300 });
    } finally {
      await replica.stop();
    }
  });
});
