import { pileUp } from '@krapao/db/testing';
import { setFault } from '@krapao/http/stand-in';
import { testReason } from '@krapao/ledger/testing';
import { hasPostgres } from '@krapao/testing';
import { MINUTE_MS } from '@krapao/thai';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkPayment, getInstructions, OUTSIDE_SOURCES, pay } from '../contract';
import { BANK_SLIP, submitSlip } from '../contract/slips';
import { bootWithPayments, testSeller } from '../testing';
import { sealAs2c2p } from './stand-in';

const topUp = {
  ...testSeller,
  kind: 'top-up',
  reason: testReason('top_up'),
  acceptLate: async () => true,
};

describe.runIf(hasPostgres())('on real PostgreSQL', () => {
  let server;
  beforeAll(async () => {
    server = await bootWithPayments({
      engine: 'postgres',
      modules: () => [{ name: 'top-up', sellers: [topUp] }],
    });
  });
  afterAll(() => server.stop());

  async function startTopUp(source, pointsSatang = 0) {
    const payer = await server.addPayer({ card: 0, points: pointsSatang });
    const order = {
      memberId: payer.id,
      sellerRef: '1',
      amountSatang: 50_000,
      description: testSeller.name,
      payee: { memberId: payer.id },
    };
    const payment = await server.db.transaction((tx) =>
      server.payments.open(tx, topUp, order, { source, pointsSatang }),
    );
    await payer.call(getInstructions, { reference: payment.chargeReference });
    return { payer, id: payment.id, card: async () => (await payer.balances()).card };
  }
  const statusOf = async (id) => (await server.payments.read(server.db, id)).status;
  const alertsOn = async (subject) =>
    (await server.db.query('select kind from staff.alerts where subject = $1', [subject])).map(
      ({ kind }) => kind,
    );
  const returnsOf = (id) =>
    server.db.query(
      `select r.cause, r.status, r.amount_satang as satang from payments.returns r
         join payments.charges c on c.reference = r.charge_reference where c.payment_id = $1`,
      [id],
    );
  const racing = (id, count, work) =>
    pileUp(
      server.db,
      `select from payments.payments where id = '${id}' for no key update`,
      count,
      () => Promise.allSettled(Array.from({ length: count }, (_, index) => work(index))),
    );
  async function minutesLater(minutes) {
    server.clock.advance(minutes * MINUTE_MS);
    await server.sweepPayments();
  }

  describe.each(OUTSIDE_SOURCES)('%s', (source) => {
    test.each(['twice', 'never'])('credits once when the callback comes %s', async (callback) => {
      const { payer, id, card } = await startTopUp(source);
      await server.payOutside(payer, id, { callback });
      expect(await card()).toBe(callback === 'never' ? 0 : 50_000);
      await minutesLater(2);
      expect([await statusOf(id), await card(), await returnsOf(id)]).toEqual([
        'completed',
        50_000,
        [],
      ]);
    });

    test('credits nothing for a forged callback or a wrong amount, and alerts staff', async () => {
      const { payer, id, card } = await startTopUp(source);
      await server.payOutside(payer, id, { callback: 'forged' });
      expect(
        await alertsOn(source === 'bank_card' ? 'provider:2c2p' : `payment:${id}`),
      ).toHaveLength(1);
      await server.payOutside(payer, id, { satang: 49_999 });
      expect([await statusOf(id), await card()]).toEqual(['waiting', 0]);
      expect(await alertsOn(`payment:${id}`)).toContain('payments.wrong-amount');
      expect(await returnsOf(id)).toEqual([
        { cause: 'wrong_amount', status: 'manual', satang: 49_999 },
      ]);
    });
  });

  test.each(OUTSIDE_SOURCES)(
    '%s can be paid though its QR or link was lost on the way',
    async (source) => {
      const { payer, id, card } = await startTopUp(source);
      const { chargeReference: reference } = await server.payments.read(server.db, id);
      const lose =
        'update payments.charges set instructions = null, inquire_at = null where reference = $1';
      await server.db.query(lose, [reference]);

      const again = await payer.call(getInstructions, { reference });
      expect(await payer.call(getInstructions, { reference })).toEqual(again);
      await server.payOutside(payer, id);
      expect([await statusOf(id), await card()]).toEqual(['completed', 50_000]);
    },
  );

  test('a stale decline that arrives after the success changes nothing', async () => {
    const { payer, id, card } = await startTopUp('bank_card');
    await server.payOutside(payer, id);
    const { chargeReference: invoiceNo } = await server.payments.read(server.db, id);
    const response = await fetch(`${server.url}/api/v1/2c2pBackend/notification`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(await sealAs2c2p({ invoiceNo, respCode: '4005' })),
    });
    expect([response.status, await statusOf(id), await card()]).toEqual([200, 'completed', 50_000]);
  });

  test('parallel inquiries credit once, and a QR that was paid twice gives the second back', async () => {
    const payer = await server.addPayer({ card: 0 });
    const { id: paymentId } = await server.sell(payer, 7000, { source: 'promptpay' });
    await server.payOutside(payer, paymentId, { callback: 'never' });
    await server.payOutside(payer, paymentId, { callback: 'never' });
    const replies = await racing(paymentId, 6, () => payer.call(checkPayment, { paymentId }));
    expect(replies.map(({ value }) => value?.status)).toEqual(Array(6).fill('completed'));
    expect((await payer.balances()).card).toBe(7000);
  });

  test('parallel confirms under different keys debit once', async () => {
    const payer = await server.addPayer({ card: 9000 });
    const { id: paymentId } = await server.sell(payer, 1000);
    const replies = await racing(paymentId, 4, () =>
      payer.call(pay, { paymentId, choice: { source: 'card' }, pinCode: payer.pin }),
    );
    expect(replies.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect((await payer.balances()).card).toBe(8000);
  });

  test('parallel refunds never pass the amount', async () => {
    const payer = await server.addPayer({ card: 1000 });
    const { id: paymentId } = await server.sell(payer, 1000, { source: 'card' });
    await racing(paymentId, 5, (index) =>
      server.db.transaction((tx) =>
        server.payments.refund(tx, { paymentId, key: `${index}`, amountSatang: 400 }),
      ),
    );
    expect((await payer.balances()).card).toBe(800);
  });

  test('one slip, sent many times at once, pays once', async () => {
    const { payer, id: paymentId, card } = await startTopUp('promptpay');
    const { slipPath } = await server.payOutside(payer, paymentId, { callback: 'never' });
    const slip = Buffer.from(await (await fetch(server.url + slipPath)).arrayBuffer());
    const files = await Promise.all([1, 2, 3].map(() => server.upload(payer, BANK_SLIP, slip)));
    const replies = await racing(paymentId, 3, (index) =>
      payer.call(submitSlip, { paymentId, fileId: files[index].id }),
    );
    expect(replies.map(({ reason }) => reason?.code ?? 'paid').sort()).toEqual([
      'paid',
      'slip_used',
      'slip_used',
    ]);
    expect(await card()).toBe(50_000);
  });

  test('a slip that is sent during an outage pays once it is sent again', async () => {
    const { payer, id: paymentId, card } = await startTopUp('promptpay');
    const { slipPath } = await server.payOutside(payer, paymentId, { callback: 'never' });
    const slip = Buffer.from(await (await fetch(server.url + slipPath)).arrayBuffer());
    async function send() {
      const { id: fileId } = await server.upload(payer, BANK_SLIP, slip);
      return payer.call(submitSlip, { paymentId, fileId });
    }
    await setFault(server.db, 'scb', 'failing');
    const refusal = await send().catch(({ code }) => code);
    await setFault(server.db, 'scb', 'none');
    expect([refusal, await card()]).toEqual(['provider_unavailable', 0]);
    await send();
    expect(await card()).toBe(50_000);
  });

  test('late money fulfils where the seller accepts it, taking its points again', async () => {
    const { payer, id } = await startTopUp('promptpay', 1000);
    await minutesLater(16);
    expect([await statusOf(id), await payer.balances()]).toEqual([
      'timeout',
      { card: 0, points: 1000 },
    ]);
    await server.payOutside(payer, id);
    expect([await statusOf(id), await payer.balances()]).toEqual([
      'completed',
      { card: 50_000, points: 0 },
    ]);
  });

  test('late money goes back when its points have been spent meanwhile', async () => {
    const { payer, id, card } = await startTopUp('promptpay', 1000);
    await minutesLater(16);
    await server.sell(payer, 1000, { source: 'points' });
    await server.payOutside(payer, id);
    expect([await statusOf(id), await card()]).toEqual(['timeout', 49_000]);
  });

  test('late money that the seller declines waits for finance when there is no card', async () => {
    const payer = await server.addPayer();
    const { id, chargeReference: reference } = await server.sell(payer, 7000, {
      source: 'promptpay',
    });
    await payer.call(getInstructions, { reference });
    await minutesLater(16);
    await server.payOutside(payer, id);
    expect(await returnsOf(id)).toEqual([{ cause: 'late', status: 'manual', satang: 7000 }]);
    expect((await server.lineMessagesOf(payer.lineUserId))[0]).toContain('฿70.00');
  });

  test('a card payment that an outage hid past the timeout goes back through 2C2P', async () => {
    const payer = await server.addPayer();
    const { id } = await server.sell(payer, 7000, { source: 'bank_card' });
    await server.payOutside(payer, id, { callback: 'never' });
    await setFault(server.db, '2c2p', 'failing');
    await minutesLater(16);
    expect(await statusOf(id)).toBe('timeout');
    await setFault(server.db, '2c2p', 'none');
    await minutesLater(1);
    expect(await returnsOf(id)).toEqual([{ cause: 'late', status: 'done', satang: 7000 }]);
  });
});
