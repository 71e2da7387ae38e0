import { readRecord, setFault, writeRecord } from '@krapao/http/stand-in';
import { readBacklog } from '@krapao/jobs';
import { approveCall, listApprovals } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { bangkokDay, MINUTE_MS, parseSlipQr } from '@krapao/thai';
import { billPayment, slipVerify } from 'promptparse/generate';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { getInstructions, getPayment } from '../contract';
import * as calls from '../contract/finance';
import { BANK_SLIP, checkSlip, submitSlip } from '../contract/slips';
import { bootWithPayments, testSeller } from '../testing';
import { checkEachOf } from './finance/check-each';

const server = await bootWithPayments();
server.clock.set('2030-03-04T10:00:00+07:00');
afterAll(() => server.stop());
const finance = await addStaff(server, 'finance');
const refusal = (work) =>
  work.then(
    () => 'accepted',
    ({ code }) => code,
  );

async function paid(satang, manner, source = 'promptpay') {
  const payer = await server.addPayer({ card: 0 });
  const { id, chargeReference: reference } = await server.sell(payer, satang, { source });
  const { transRef, slipPath } = await server.payOutside(payer, id, manner);
  const slip = slipPath && Buffer.from(await (await fetch(server.url + slipPath)).arrayBuffer());
  const send = async (picture) =>
    payer.call(submitSlip, {
      paymentId: id,
      fileId: (await server.upload(payer, BANK_SLIP, picture)).id,
    });
  return { payer, id, reference, transRef, slip, send };
}

async function reconcile() {
  await finance.call(calls.reconcileNow, { day: bangkokDay(server.clock.now()) });
  await server.runJobs();
  return finance.call(calls.getReconciliation, {});
}

test('reconciliation finds a missing payment and a wrong amount, and nothing else', async () => {
  await paid(1000);
  await paid(1500, {}, 'bank_card');
  const missing = await paid(2000, { callback: 'never' });
  const wrong = await paid(3000);
  const transfer = await readRecord(server.db, 'scb-transfer', wrong.transRef);
  await writeRecord(server.db, 'scb-transfer', wrong.transRef, { ...transfer, satang: 2900 });
  const order = {
    memberId: wrong.payer.id,
    sellerRef: '1',
    amountSatang: 900,
    description: testSeller.name,
    payee: { memberId: wrong.payer.id },
  };
  await server.db.transaction((tx) =>
    server.payments.open(tx, testSeller, order, { source: 'promptpay' }, { demo: true }),
  );

  const { days, exceptions, owed } = await reconcile();
  expect(exceptions.toSorted((a, b) => a.oursSatang - b.oursSatang)).toMatchObject([
    { reference: missing.reference, kind: 'missing_here', oursSatang: 0, theirsSatang: 2000 },
    { reference: wrong.reference, kind: 'wrong_amount', oursSatang: 3000, theirsSatang: 2900 },
  ]);
  expect(days).toMatchObject([
    { checked: 4, oursSatang: 5500, theirsSatang: 7400, owedSatang: 900 },
  ]);
  expect(owed.cards).toBe(900);

  const { items } = await finance.call(calls.listPayments, {
    search: missing.reference.toLowerCase(),
  });
  expect(await finance.call(calls.inquireNow, { paymentId: items[0].id })).toEqual({
    receivedSatang: 2000,
  });
  const [left] = (await reconcile()).exceptions;
  await finance.call(calls.resolveException, { exceptionId: left.id, note: 'Bank fee' });
  expect((await reconcile()).exceptions).toMatchObject([
    { kind: 'wrong_amount', resolution: 'Bank fee' },
  ]);

  await setFault(server.db, '2c2p', 'failing');
  expect((await reconcile()).exceptions[0].kind).toBe('unchecked');
  await setFault(server.db, '2c2p', 'none');
});

test('a reconciliation that is cut short asks again only about what it has not heard', async () => {
  const items = ['a', 'b', 'c'].map((reference) => ({ reference }));
  const asked = [];
  const check =
    (failing) =>
    async ({ reference }) => {
      asked.push(reference);
      if (reference === failing) throw new Error('cut');
      return { reference, oursSatang: 1, theirsSatang: 1 };
    };
  await expect(checkEachOf(server.db, 'run')(items, check('b'))).rejects.toThrow('cut');
  expect(await checkEachOf(server.db, 'run')(items, check())).toMatchObject(items);
  expect(asked).toEqual(['a', 'b', 'c', 'b']);
});

test('sweeps that outrun the bank leave one inquiry waiting for a charge', async () => {
  const payer = await server.addPayer({ card: 0 });
  const { chargeReference: reference } = await server.sell(payer, 100, { source: 'promptpay' });
  await payer.call(getInstructions, { reference });
  await server.runJobs();
  const waiting = [];
  for (let sweeps = 0; sweeps < 3; sweeps++) {
    server.clock.advance(MINUTE_MS);
    await server.runSchedule('payments.sweep');
    waiting.push(
      (await readBacklog(server.db, 'due')).find(({ label }) => label === 'payments.inquiry').value,
    );
  }
  expect(waiting[0]).toBeGreaterThan(0);
  expect(waiting).toEqual([waiting[0], waiting[0], waiting[0]]);
});

test('a photographed slip pays once, and any other is refused with the reason', async () => {
  const mine = await paid(5000, { callback: 'never' });
  const others = [
    [5000, {}, 'slip_used'],
    [5000, { elsewhere: true }, 'slip_wrong_payee'],
    [4000, { callback: 'never' }, 'slip_wrong_amount'],
    [5000, { callback: 'never' }, 'slip_other_payment'],
  ];
  for (const [satang, manner, code] of others)
    expect(await refusal(mine.send((await paid(satang, manner)).slip))).toBe(code);
  expect((await mine.payer.call(getPayment, { paymentId: mine.id })).status).toBe('waiting');

  const tilted = await sharp(mine.slip)
    .rotate(17, { background: 'grey' })
    .affine([1, 0.08, 0.03, 0.9])
    .blur(1)
    .jpeg({ quality: 45 })
    .toBuffer();
  expect((await mine.send(tilted)).status).toBe('completed');
  expect(await refusal(mine.send(mine.slip))).toBe('slip_used');
});

test('an unreadable slip waits for staff, and the bank still decides', async () => {
  const mine = await paid(5000, { callback: 'forged' });
  await mine.send(undefined);
  const [{ id: slipId, picture }] = await finance.call(calls.listSlips, {});
  expect((await fetch(server.url + picture.full)).status).toBe(200);
  const verify = (transRef) =>
    refusal(finance.call(calls.verifySlip, { slipId, sendingBank: '014', transRef }));
  expect(await verify(mine.transRef)).toBe('slip_not_found');

  const { transRef } = await server.payOutside(mine.payer, mine.id, { callback: 'never' });
  expect(await verify(` ${transRef.slice(0, 8)} ${transRef.slice(8)}`)).toBe('accepted');
  expect(await mine.payer.call(getPayment, { paymentId: mine.id })).toMatchObject({
    status: 'completed',
    slipInReview: false,
  });
  expect(await refusal(finance.call(calls.rejectSlip, { slipId, reason: 'Blurred' }))).toBe(
    'already_handled',
  );
});

test('a refund that 2C2P refuses joins the queue, and leaves it once', async () => {
  const { id: paymentId, payer, reference } = await paid(6000, {}, 'bank_card');
  await writeRecord(server.db, '2c2p', reference, {
    ...(await readRecord(server.db, '2c2p', reference)),
    refundedSatang: 5999,
  });
  await server.db.transaction((tx) =>
    server.payments.refund(tx, { paymentId, key: 'a', amountSatang: 2500 }),
  );
  await server.runJobs();
  const [owed] = (await finance.call(calls.listReturns, { view: 'waiting' })).items;
  expect(owed).toMatchObject({ status: 'refused', amountSatang: 2500, memberId: payer.id });

  const settle = (way) => refusal(finance.call(calls.settleReturn, { returnId: owed.id, way }));
  expect([await settle('by_hand'), await settle('card'), await settle('card')]).toEqual([
    'invalid_input',
    'accepted',
    'already_handled',
  ]);
  expect((await payer.balances()).card).toBe(2500);
});

test('a refund is recorded as sent by hand only when a second person approves', async () => {
  const { id: paymentId, reference } = await paid(6000, {}, 'bank_card');
  const invoice = await readRecord(server.db, '2c2p', reference);
  await writeRecord(server.db, '2c2p', reference, { ...invoice, refundedSatang: 6000 });
  await server.db.transaction((tx) =>
    server.payments.refund(tx, { paymentId, key: 'a', amountSatang: 2500 }),
  );
  await server.runJobs();
  const latest = async () => (await finance.call(calls.listReturns, {})).items[0];
  const byHand = { returnId: (await latest()).id, way: 'by_hand', proof: 'KB-1' };
  await finance.call(calls.settleReturn, byHand);
  expect(await refusal(finance.call(calls.settleReturn, byHand))).toBe('approval_pending');

  const [request] = (await finance.call(listApprovals, {})).items;
  const approve = (who) => refusal(who.call(approveCall(request), { approvalId: request.id }));
  expect([await approve(finance), (await latest()).status]).toEqual(['own_request', 'refused']);
  expect(await approve(await addStaff(server, 'finance'))).toBe('accepted');
  expect(await latest()).toMatchObject({ status: 'done', proof: 'KB-1' });
});

test('the stand-in’s payloads are the published ones', async () => {
  expect(billPayment({ billerId: '099999999999990', ref1: '111222333444' })).toBe(
    '00020101021130550016A0000006770101120115099999999999990021211122233344453037645802TH63043EE7',
  );
  const { payer, reference, transRef } = await paid(12_305);
  expect((await payer.call(getInstructions, { reference })).qr).toMatch(
    new RegExp(`A000000677010112.*${reference}.*5406123\\.05`),
  );
  expect(parseSlipQr(slipVerify({ sendingBank: '014', transRef }))).toEqual({
    sendingBank: '014',
    transRef,
  });
});

test('a reconciliation that gets no answer keeps what an earlier one found', async () => {
  const missing = await paid(2100, { callback: 'never' });
  const found = async () =>
    (await reconcile()).exceptions.find(({ reference }) => reference === missing.reference);
  const before = await found();
  await setFault(server.db, 'scb', 'failing');
  const after = await found();
  await setFault(server.db, 'scb', 'none');
  expect(after).toEqual(before);
  expect(before).toMatchObject({ kind: 'missing_here', theirsSatang: 2100 });
});

test.each([
  ['of unknown outcome', 1000, 'unknown'],
  ['above the day’s budget', 200_001, 'refused'],
])('a refund %s is sent again only by two people', async (_kind, satang, status) => {
  const { id: paymentId, reference } = await paid(satang, {}, 'bank_card');
  await server.db.transaction((tx) => server.payments.refund(tx, { paymentId, key: 'whole' }));
  const [{ id: returnId }] = await server.db.query(
    'update payments.returns set status = $1 where charge_reference = $2 returning id',
    [status, reference],
  );
  const statusNow = async () =>
    (await server.db.query('select status from payments.returns where id = $1', [returnId]))[0]
      .status;
  await finance.call(calls.settleReturn, { returnId, way: 'provider' });
  expect(await statusNow()).toBe(status);
  await approveLatest(await addStaff(server, 'finance'));
  expect(await statusNow()).toBe('due');
});

test('a slip no longer names a member who has deleted their account', async () => {
  const { payer, id } = await paid(1000);
  const { transactionId: reference } = await server.payments.read(server.db, id);
  const payerOnSlip = async () => (await server.call(checkSlip, { reference })).slip.from;
  expect((await payerOnSlip()).name.en).toMatch(/^Test/);
  await server.db.query(`update member.members set status = 'deleted' where id = $1`, [payer.id]);
  expect(await payerOnSlip()).toEqual({ name: { th: 'อดีตสมาชิก', en: 'Former member' } });
});
