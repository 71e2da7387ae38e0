import { generateKeyPairSync } from 'node:crypto';
import { setRestoreHold } from '@krapao/http';
import { readRecord, setFault } from '@krapao/http/stand-in';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { startReplay } from '@krapao/testing';
import { refused } from '@krapao/testing/refusals';
import { DAY_MS, MINUTE_MS } from '@krapao/thai';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { checkPayment, pay } from '../../contract';
import { settleReturn } from '../../contract/finance';
import { bootWithPayments } from '../../testing';
import refundAttempts from '../migrations/0004_refund-attempts.sql?raw';
import { ACTION_CODES, REFUND_STATUSES, SETTLEMENT_STATUSES } from '../providers/2c2p/codes';
import { cardRefunds } from '../providers/2c2p/refund';
import { openXml, sealXml } from '../providers/2c2p/secure-xml';
import { sealAs2c2p } from '../stand-in';
import { followCardRefund } from './card-refund';

const server = await bootWithPayments();
const replay = await startReplay();
afterAll(() => server.stop().finally(replay.stop));
const { db } = server;

const post = (path, body) =>
  fetch(server.url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

/** ฿60 by bank card. */
async function purchase(manner) {
  const payer = await server.addPayer({ card: 0 });
  const payment = await server.sell(payer, 6000, { source: 'bank_card' });
  const { id: paymentId, chargeReference: reference } = payment;
  await server.payOutside(payer, paymentId, manner);
  const rows = () =>
    db.query('select * from payments.returns where charge_reference = $1 order by id', [reference]);
  return {
    payer,
    paymentId,
    reference,
    /** Queues a refund of ฿25, and gives its id. */
    async refund(key = 'first') {
      await db.transaction((tx) =>
        server.payments.refund(tx, { paymentId, key, amountSatang: 2500 }),
      );
      return (await rows()).at(-1).id;
    },
    statuses: async () => (await rows()).map(({ status }) => status).join(),
    mode: (mode) => post('/sandbox/2c2p/refunds', { reference, mode }),
    atProvider: async () => (await readRecord(db, '2c2p', reference)).refundedSatang,
  };
}

async function sweep(afterMs = 15 * MINUTE_MS) {
  server.clock.advance(afterMs);
  await server.runSchedule('payments.sweep-card-refunds');
  await server.runJobs();
}

const settle = async (returnId, way) =>
  (await addStaff(server, 'finance')).call(settleReturn, { returnId, way });

const hold = (isHeld) => db.transaction((tx) => setRestoreHold(tx, isHeld, 'test'));

/** 2C2P gets the refund under a key that we do not hold, and our row stays `due`. */
async function leaveUnrecorded(id) {
  const [owed] = await db.query('select charge_reference from payments.returns where id = $1', [
    id,
  ]);
  await cardRefunds(server.env).refund(owed.charge_reference, 2500, `forgotten${id}`);
}

describe('through the stand-in', () => {
  test('a pending refund stays out of finance’s hands until 2C2P has paid it', async () => {
    const { refund, statuses, mode, atProvider } = await purchase();
    await mode('pending');
    const id = await refund();
    await sweep();
    await sweep(5 * DAY_MS);
    expect(await statuses()).toBe('sending');
    await refused(settle(id, 'card'), 'already_handled');
    await mode('pay');
    await sweep();
    expect([await statuses(), await atProvider()]).toEqual(['done', 2500]);
  });

  test('one that is rejected later can be sent again, under a new key', async () => {
    const { refund, statuses, mode, atProvider } = await purchase();
    await mode('pending');
    const id = await refund();
    await sweep();
    await mode('reject');
    await sweep();
    expect(await statuses()).toBe('refused');
    await mode('lose-reply');
    await settle(id, 'provider');
    await sweep();
    expect([await statuses(), await atProvider()]).toEqual(['done', 2500]);
  });

  test('two of one amount go one after the other, and each is found once', async () => {
    const { refund, statuses, mode, atProvider } = await purchase();
    await mode('pending');
    await refund('first');
    await server.runJobs();
    await refund('second');
    await sweep();
    expect([await statuses(), await atProvider()]).toEqual(['sending,due', 2500]);
    await mode('pay');
    await mode('pending');
    await sweep();
    await sweep();
    expect([await statuses(), await atProvider()]).toEqual(['done,sending', 5000]);
    await sweep(15 * DAY_MS);
    expect(await statuses()).toBe('done,unknown');
    await mode('pay');
    await sweep();
    expect(await statuses()).toBe('done,done');
  });

  test('it waits through an outage, for settlement and after a restore, and is paid once', async () => {
    const { refund, statuses, mode, atProvider } = await purchase();

    await setFault(db, '2c2p', 'failing');
    await refund();
    await sweep();
    await setFault(db, '2c2p', 'none');
    await mode('unsettled');
    await sweep();
    await mode('pay');
    await hold(true);
    onTestFinished(() => hold(false));
    await sweep(4 * DAY_MS);
    expect([await statuses(), await atProvider()]).toEqual(['due', 0]);
    await hold(false);
    await sweep();
    expect([await statuses(), await atProvider()]).toEqual(['done', 2500]);
  });

  test.each([
    ['pay', 'done'],
    ['pending', 'sending'],
  ])('one that left after the backup (%s) is found while the restore is held', async (how, end) => {
    const { refund, statuses, mode, atProvider } = await purchase();
    await mode(how);
    const id = await refund();
    await leaveUnrecorded(id);
    await hold(true);
    onTestFinished(() => hold(false));
    await sweep();
    expect([await statuses(), await atProvider()]).toEqual([end, 2500]);
  });

  test('after a restore, a no to a refund that may have left does not free it', async () => {
    const { refund, statuses } = await purchase();
    const id = await refund();
    await hold(true);
    onTestFinished(() => hold(false));
    await sweep();
    await hold(false);
    const refusing = {
      settlementOf: async () => ({ verdict: 'done' }),
      refund: async () => ({ verdict: 'refused' }),
      refundsOf: async () => [],
    };
    await followCardRefund(db, refusing, id);
    expect(await statuses()).toBe('sending');
  });

  test('one that format 1 recorded as refused takes two people, until 2C2P says that it is paid', async () => {
    const { refund, statuses, mode, atProvider } = await purchase();
    await mode('pending');
    const id = await refund();
    await sweep();
    await db.query(`update payments.returns set status = 'refused' where id = $1`, [id]);
    const older = 'alter table payments.returns drop sent_at, drop accepted_at, drop refusals;';
    await db.transaction((tx) => tx.script(older + refundAttempts));
    await settle(id, 'card');
    expect(await statuses()).toBe('unknown');
    await mode('pay');
    await sweep();
    expect([await statuses(), await atProvider()]).toEqual(['done', 2500]);
  });

  test('a payment that was refunded at 2C2P before we heard of it is not credited', async () => {
    const { paymentId, reference: invoiceNo } = await purchase({ callback: 'forged' });
    const result = { invoiceNo, amount: 60, currencyCode: 'THB', eci: '05', respCode: '4120' };
    await post('/api/v1/2c2pBackend/notification', await sealAs2c2p(result));
    expect((await server.payments.read(db, paymentId)).status).toBe('waiting');
    const alerts = 'select kind from staff.alerts where subject = $1';
    expect(await db.query(alerts, [`payment:${paymentId}`])).toEqual([
      { kind: 'payments.refunded-elsewhere' },
    ]);
  });

  test('an outage at 2C2P does not hide that the member has since paid by PromptPay', async () => {
    const { payer, paymentId } = await purchase({ callback: 'forged' });
    await payer.call(pay, { paymentId, choice: { source: 'promptpay' } });
    await server.payOutside(payer, paymentId, { callback: 'never' });
    await setFault(db, '2c2p', 'failing');
    const step = payer
      .call(checkPayment, { paymentId })
      .finally(() => setFault(db, '2c2p', 'none'));
    expect(await step).toMatchObject({ status: 'completed' });
  });
});

describe('on 2C2P’s documented replies', () => {
  // One pair serves both sides.
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const keys = { ownPrivate: privateKey, theirPublic: publicKey };
  const provider = cardRefunds({
    TWOC2P_MERCHANT_ID: 'JT07',
    TWOC2P_ACTION_URL: replay.url,
    TWOC2P_PRIVATE_KEY: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    TWOC2P_PUBLIC_KEY: publicKey.export({ type: 'spki', format: 'pem' }),
  });
  const SETTLED = { respCode: '00', status: 'S' };
  const listing = (status, amount = '25.00') => ({
    ...SETTLED,
    refundList: { refund: { '@_amount': amount, '@_status': status, '@_referenceNo': '359' } },
  });

  /** Each process type gets its reply, and a 503 without one. Gives the requests as they come. */
  function answer(replies) {
    const requests = [];
    replay.answerWith(async ({ body }) => {
      const request = (await openXml(body, keys)).PaymentProcessRequest;
      requests.push(request);
      const reply = { I: SETTLED, ...replies }[request.processType];
      if (!reply) return new Response('Service Unavailable', { status: 503 });
      return new Response(await sealXml({ PaymentProcessResponse: reply }, keys));
    });
    return requests;
  }
  async function step(id, replies) {
    const requests = answer(replies);
    await followCardRefund(db, provider, id);
    return requests;
  }
  const typesOf = (requests) => requests.map(({ processType }) => processType).join();

  test.each(['42', '49', '51', '95', '77'])(
    '%s is no refusal, and the list of refunds settles it',
    async (respCode) => {
      const { refund, statuses } = await purchase();
      const id = await refund();
      const [, sent] = await step(id, { R: { respCode } });
      expect(await statuses()).toBe('sending');
      expect(sent).toMatchObject({ actionAmount: '25.00', idempotencyID: expect.any(String) });
      expect(typesOf(await step(id, { RS: listing('RF', '10.00') }))).toBe('RS');
      expect(await statuses()).toBe('sending');
      await step(id, { RS: listing('RF') });
      expect(await statuses()).toBe('done');
    },
  );

  test.each([
    { respCode: '00', status: 'A' },
    { respCode: '00', status: 'AP' },
    { respCode: '00', status: 'RS' },
    { respCode: '95' },
    { respCode: '99', status: 'S' },
  ])('a payment whose inquiry gets %j is not refunded yet', async (I) => {
    const { refund, statuses } = await purchase();
    const requests = await step(await refund(), { I });
    expect(requests).toMatchObject([{ processType: 'I', actionAmount: '60.00' }]);
    expect(await statuses()).toBe('due');
  });

  test('after an outage mid-refund, only two people resend it, under the same key', async () => {
    const { refund, statuses } = await purchase();
    const id = await refund();
    const [, first] = await step(id, {});
    server.clock.advance(15 * MINUTE_MS);
    expect(typesOf(await step(id, { RS: { ...SETTLED, refundList: '' } }))).toBe('RS');
    expect(await statuses()).toBe('unknown');

    expect(await settle(id, 'provider')).toEqual({ awaitsApproval: true });
    await approveLatest(await addStaff(server, 'finance'));
    const [, second] = await step(id, { R: { respCode: '40' }, RS: SETTLED });
    expect(second.idempotencyID).toBe(first.idempotencyID);
    // The first may be why the second was too much.
    expect(await statuses()).toBe('sending');
  });

  test('every listed code and status gives its verdict', async () => {
    const each = (table) =>
      Object.entries(table).flatMap(([verdict, codes]) => codes.map((code) => [code, verdict]));
    const refundVerdict = async (R) => {
      answer({ R });
      return (await provider.refund('C1', 2500, 'key')).verdict;
    };
    for (const [respCode, verdict] of each(ACTION_CODES))
      expect(await refundVerdict({ respCode, status: 'RF' }), respCode).toBe(verdict);
    for (const [status, verdict] of [...each(REFUND_STATUSES), ['S', 'unknown']])
      expect(await refundVerdict({ respCode: '00', status }), status).toBe(verdict);
    for (const [status, verdict] of each(SETTLEMENT_STATUSES)) {
      answer({ I: { respCode: '00', status } });
      const settlement = await provider.settlementOf({ invoiceNo: 'C1', paidSatang: 6000 });
      expect(settlement.verdict, status).toBe(verdict);
    }
  });
});
