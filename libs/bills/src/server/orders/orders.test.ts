import { pileUp } from '@krapao/db/testing';
import { setRestoreHold } from '@krapao/http';
import { readRecords } from '@krapao/http/stand-in';
import { requireMember, startCoolingOff } from '@krapao/member/server';
import { readInbox } from '@krapao/messaging/stand-in';
import { cancelPayment } from '@krapao/payments/contract';
import { readBankCardMoney } from '@krapao/payments/server';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { hasPostgres } from '@krapao/testing';
import { outcomeOf, refused } from '@krapao/testing/refusals';
import { bangkokDay, DAY_MS, HOUR_MS } from '@krapao/thai';
import { anyId } from 'promptparse/generate';
import { afterAll, describe, expect, test, vi } from 'vitest';
import * as calls from '../../contract';
import * as staffCalls from '../../contract/staff';
import { bootBills } from '../../testing';
import { nextReminder } from '../saved/reminders';
import { supplierService } from '../supplier/service';

const server = await bootBills();
afterAll(() => server.stop());
const { db } = server;

const HELD = ['pending', 90_000];
const CHARGED = ['success', 90_000];
const RELEASED = ['fail', 100_000];
const CARD = { source: 'card' };

const finance = () => addStaff(server, 'finance');
const atWePay = async (id) =>
  (await readRecords(db, 'wepay', { dest_ref: id })).map(({ body }) => body);
const rowOf = async (id) => (await db.query('select * from bills.orders where id = $1', [id]))[0];
const alerts = async (subject) =>
  (await db.query('select kind from staff.alerts where subject = $1 order by kind', [subject])).map(
    ({ kind }) => kind,
  );
const messages = async ({ lineUserId }) =>
  (await readInbox(db, 'line-messaging', lineUserId)).map(({ text }) => text);

let numbers = 0;
/** A top-up that the stand-in will treat in this way. */
async function topUpThat(mode) {
  const mobile = `089${String(++numbers).padStart(7, '0')}`;
  await server.wePay('mode', { mode, ref1: mobile });
  return server.holdTopUp(mobile);
}

async function endByHand(transactionId, delivered) {
  await (
    await finance()
  ).call(staffCalls.requestOrderResolution, {
    transactionId,
    delivered,
    reason: 'wePAY confirmed it',
  });
  await approveLatest(await finance());
}

describe('a top-up', () => {
  test('is held first, and posted in points once wePAY confirms it', async () => {
    const payer = await server.addPayer({ points: 20_000 }, { language: 'en' });
    const order = {
      network: 'true',
      mobile: '+66 ๘๑-234-5678',
      amountSatang: 5000,
      choice: { source: 'points' },
    };
    const { transactionId } = await payer.call(calls.topUpMobile, { ...order, pinCode: payer.pin });
    const account = () =>
      db.query('select balance, held from ledger.accounts where id = $1', [payer.accounts.points]);
    expect(await account()).toEqual([{ balance: 20_000, held: 5000 }]);
    const { payment_id: paymentId } = await rowOf(transactionId);
    expect(await payer.call(cancelPayment, { paymentId })).toMatchObject({ status: 'held' });

    await server.runJobs();
    expect(await account()).toEqual([{ balance: 15_000, held: 0 }]);
    expect(await atWePay(transactionId)).toMatchObject([
      { company: 'TRMV', ref1: '0812345678', costSatang: 5000 },
    ]);
    expect(await payer.call(calls.getOrder, { transactionId })).toMatchObject({
      status: 'success',
      pointsHundredths: 5000,
      receiptNo: expect.stringMatching(/^SANDBOX/),
    });
    expect(await messages(payer)).toEqual([expect.stringContaining('True top-up •••• 5678')]);
  });

  test('remembers each number’s network, but not from a failure, and keeps one’s own masked', async () => {
    const payer = await server.addPayer({ card: 100_000 });
    const [{ mobile: own }] = (await payer.call(calls.getMobileOffer, {})).numbers;
    expect(own).toBe(`xxxxxx${payer.mobile.slice(-4)}`);
    await server.wePay('mode', { mode: 'fail', ref1: '0860000002' });
    for (const [network, mobile] of [
      ['dtac', own],
      ['ais', '0860000001'],
      ['true', '0860000001'],
      ['ais', '0860000002'],
    ])
      await payer.call(calls.topUpMobile, {
        network,
        mobile,
        amountSatang: 2000,
        choice: CARD,
        pinCode: payer.pin,
      });
    await server.runJobs();

    expect((await payer.call(calls.getMobileOffer, {})).numbers).toEqual([
      { mobile: own, isOwn: true, network: 'dtac' },
      { mobile: '0860000001', isOwn: false, network: 'true' },
    ]);
    expect(JSON.stringify(await payer.call(calls.listOrders, {}))).not.toContain(payer.mobile);
    expect(await readRecords(db, 'wepay', { ref1: payer.mobile })).toHaveLength(1);
  });

  test('is refused, with nothing held, for what cannot be sold or paid', async () => {
    const payer = await server.addPayer({ card: 10_000, points: 10_000 });
    const good = {
      network: 'dtac',
      mobile: '0812345678',
      amountSatang: 10_000,
      choice: CARD,
      pinCode: payer.pin,
    };
    for (const [change, code] of [
      [{ mobile: '021234567' }, 'mobile_invalid'],
      [{ mobile: 'xxxxxx0000' }, 'mobile_invalid'],
      [{ amountSatang: 7000 }, 'amount_not_sold'],
      [{ amountSatang: 20_000 }, 'card_insufficient'],
      [{ feeSatang: 100 }, 'fee_changed'],
      [{ choice: { source: 'promptpay' } }, 'source_not_offered'],
      [{ choice: { source: 'card', pointsSatang: 100 } }, 'source_not_offered'],
      [{ choice: { source: 'points', satangPerPoint: 50 } }, 'rate_changed'],
    ])
      await refused(payer.call(calls.topUpMobile, { ...good, ...change }), code);
    expect(await outcomeOf(payer.call(calls.topUpMobile, { ...good, pinCode: '190573' }))).toMatch(
      /pin/,
    );
    expect(await payer.balances()).toEqual({ card: 10_000, points: 10_000 });
  });

  test('and a bill are refused bank-card money until its wait is over', async () => {
    const payer = await server.addPayer({ card: 10_000 });
    await db.query(
      `insert into payments.bank_card_money (account_id, satang, free_at) values ($1, 8000, $2)`,
      [payer.accounts.card, new Date(db.now().getTime() + DAY_MS)],
    );
    const paying = { choice: CARD, pinCode: payer.pin };
    const topUp = (amountSatang) =>
      payer.call(calls.topUpMobile, {
        network: 'ais',
        mobile: '0860000003',
        amountSatang,
        ...paying,
      });
    const bill = { billerId: 'PEA', references: ['860000000003'], amountSatang: 1401, ...paying };

    await expect(topUp(3000)).rejects.toMatchObject({
      code: 'bank_card_waiting',
      details: { held: '฿80.00', free: '฿20.00' },
    });
    await refused(payer.call(calls.payBill, bill), 'bank_card_waiting');
    await topUp(2000);
    await refused(topUp(1000), 'bank_card_waiting');
    await server.runJobs();
    expect((await readBankCardMoney(db, payer.accounts.card)).satang).toBe(8000);

    await db.query('update payments.bank_card_money set free_at = $1', [db.now()]);
    await topUp(8000);
    await server.runJobs();
    expect((await payer.balances()).card).toBe(0);
  });

  test('that fails gives back its share of a cooling-off’s cap, and no more', async () => {
    await server.wePay('mode', { mode: 'wait', ref1: '0860000004' });
    const { id: earlier, payer } = await server.holdTopUp('0860000004');
    await server.runJobs();
    server.clock.advance(1000);
    await db.transaction((tx) => startCoolingOff(tx, payer.id, null));
    server.clock.advance(1000);

    await server.wePay('mode', { mode: 'fail', ref1: '0860000005' });
    const order = { network: 'ais', amountSatang: 20_000, choice: CARD, pinCode: payer.pin };
    for (const mobile of ['0860000005', '0860000006'])
      await payer.call(calls.topUpMobile, { ...order, mobile });
    await server.wePay('decide', { dest_ref: earlier, result: 'fail' });
    await server.runJobs();
    expect((await payer.balances()).card).toBe(80_000);
    expect((await requireMember(db, payer.id)).coolingOffSpent).toBe(20_000);
  });
});

describe('an outcome', () => {
  test.each([
    ['deliver', CHARGED],
    ['fail', RELEASED],
    ['callback-first', CHARGED],
    ['lose-reply', CHARGED],
  ])('%s ends once, as %j', async (mode, expected) => {
    const { id, state, payer } = await topUpThat(mode);
    await server.runJobs();
    await vi.waitUntil(async () => (await rowOf(id)).claimed_id, 10_000);
    await server.sweepAfter(0);
    expect(await state()).toEqual(expected);
    expect(await atWePay(id)).toHaveLength(1);
    expect(await messages(payer)).toHaveLength(1);
  });

  test.each([
    ['lose-both', true, CHARGED],
    ['fail-unheard', false, RELEASED],
  ])('%s keeps the hold until two people end it', async (mode, delivered, expected) => {
    const { id, state, payer } = await topUpThat(mode);
    await server.runJobs();
    await server.sweepAfter(2);
    await server.sweepAfter(2);
    // Asked after under the same reference, once, since wePAY then said that it has it.
    expect(await rowOf(id)).toMatchObject({ sends: 2, standing: 'duplicate' });
    await refused(endByHand(id, delivered), 'order_not_stuck');

    await server.sweepAfter(27);
    expect([await state(), await alerts(`bill-order:${id}`)]).toEqual([HELD, ['bills.stuck']]);
    const asker = await finance();
    await asker.call(staffCalls.requestOrderResolution, {
      transactionId: id,
      delivered,
      reason: 'In the portal',
    });
    await expect(approveLatest(asker)).rejects.toThrow();
    expect(await state()).toEqual(HELD);
    await approveLatest(await finance());
    await server.runJobs();
    expect(await state()).toEqual(expected);
    expect(await atWePay(id)).toHaveLength(1);
    expect(await messages(payer)).toHaveLength(2);
    await refused(endByHand(id, !delivered), 'order_not_stuck');
  });

  test('staff may give wePAY’s id, and another order’s proves nothing', async () => {
    const lost = await topUpThat('lose-both');
    const failed = await topUpThat('fail');
    await server.runJobs();
    const staff = await finance();
    for (const [of, expected] of [
      [failed, HELD],
      [lost, CHARGED],
    ]) {
      const [{ transaction_id: supplierId }] = await atWePay(of.id);
      await staff.call(staffCalls.inquireOrder, { transactionId: lost.id, supplierId });
      expect(await lost.state()).toEqual(expected);
    }
  });

  test('a callback needs its order’s secret, and even then is not believed', async () => {
    const order = await topUpThat('wait');
    const other = await topUpThat('wait');
    await server.runJobs();
    const [sent] = await atWePay(order.id);
    const [otherSent] = await atWePay(other.id);
    const body = new URLSearchParams({
      dest_ref: order.id,
      transaction_id: sent.transaction_id,
      status: '4',
    });
    const post = async (url) => (await fetch(url, { method: 'POST', body })).text();
    expect(await post(otherSent.resp_url)).toBe('ERROR');
    expect(await post(sent.resp_url.split('?')[0])).toBe('ERROR');
    expect(await post(sent.resp_url)).toBe(`SUCCEED|ORDER_ID=${order.id}`);
    await server.sweepAfter(31);
    expect(await order.state()).toEqual(HELD);
    expect(server.logs.join()).not.toContain(sent.resp_url.split('=')[1]);

    // wePAY is still working on them, so neither may be given back. One that staff charge is still watched.
    await refused(endByHand(order.id, false), 'order_under_way');
    await endByHand(other.id, true);
    await server.wePay('decide', { dest_ref: order.id, result: 'deliver' });
    await server.wePay('decide', { dest_ref: other.id, result: 'fail' });
    await server.runJobs();
    expect([await order.state(), await other.state()]).toEqual([CHARGED, CHARGED]);
    expect(await alerts(`bill-order:${other.id}`)).toEqual(['bills.contradicted', 'bills.stuck']);
    const book = server.modules.find(({ name }) => name === 'bills').books[0];
    const lines = await book.lines(
      db,
      bangkokDay((await rowOf(other.id)).created_at),
      (items, check) => Promise.all(items.map(check)),
    );
    expect(lines).toContainEqual({ reference: other.id, oursSatang: 10_000, theirsSatang: 0 });
    const rebate = {
      movement: 'rebate',
      amountSatang: 10_000,
      proof: other.id,
      reason: 'It failed after all',
    };
    await (await finance()).call(staffCalls.requestPrepaidMovement, rebate);
    await approveLatest(await finance());
  });

  test.each([
    ['before the send was counted', 0, 1, CHARGED, 1],
    ['after the send was counted', 1, 1, CHARGED, 1],
    ['for longer than an order may wait', 0, 21, RELEASED, 0],
  ])('a server that died %s ends it once', async (_when, sends, minutes, expected, delivered) => {
    const { id, state } = await topUpThat('callback-first');
    await db.query('update bills.orders set sends = $2 where id = $1', [id, sends]);
    await server.sweepAfter(minutes);
    expect([await state(), (await atWePay(id)).length]).toEqual([expected, delivered]);
  });

  test('nothing is sent after a restore, and what the backup has as unsent is not released', async () => {
    const { id, state } = await topUpThat('deliver');
    await db.transaction((tx) => setRestoreHold(tx, true, 'test'));
    await server.sweepAfter(21);
    await db.transaction((tx) => setRestoreHold(tx, false, 'test'));
    await server.sweepAfter(10);
    expect([await state(), await atWePay(id), await alerts(`bill-order:${id}`)]).toEqual([
      HELD,
      [],
      ['bills.stuck'],
    ]);
    await endByHand(id, false);
  });

  test.skipIf(!hasPostgres())(
    'that many follow at once is sent once and charged once',
    async () => {
      const { id, state } = await topUpThat('callback-first');
      const staff = await finance();
      const ask = () => server.send(staffCalls.inquireOrder.path, { transactionId: id }, staff);
      await pileUp(db, `select from bills.orders where id = '${id}' for update`, 5, () =>
        Promise.all(Array.from({ length: 5 }, ask)),
      );
      await server.runJobs();
      expect([await state(), (await atWePay(id)).length]).toEqual([CHARGED, 1]);
    },
  );
});

describe('a bill', () => {
  const code = (account, month, satang) => `|099400016550100\r${account}\r${month}\r${satang}`;
  const pay = (payer, bill) =>
    payer.call(calls.payBill, { choice: CARD, pinCode: payer.pin, ...bill });

  test('is read from its code, and costs its amount and wePAY’s fee', async () => {
    const payer = await server.addPayer({ card: 100_000 });
    const scanned = { code: code('000000000001', '670429', 19_99).replaceAll('\r', '\n') };
    expect(await payer.call(calls.quoteBill, scanned)).toMatchObject({
      biller: { billerId: 'PEA', feeSatang: 600, postsIn: 'two_bank_days' },
      references: ['000000000001', '670429', ''],
      amountSatang: 1999,
      paidBefore: null,
    });
    await refused(pay(payer, { ...scanned, amountSatang: 1000 }), 'amount_not_as_billed');
    await pay(payer, { ...scanned, amountSatang: 1999 });
    await pay(payer, {
      billerId: 'MEA',
      references: ['๐๑๒ 345 678', '123-4567-8901'],
      amountSatang: 50_000,
    });
    await server.runJobs();
    const { items } = await payer.call(calls.listOrders, { kind: 'bill' });
    expect(items).toMatchObject([
      { status: 'success', references: ['012345678', '12345678901', ''] },
      { status: 'success' },
    ]);
    expect((await payer.balances()).card).toBe(100_000 - 2599 - 50_600);
  });

  test('that we cannot pay is told why', async () => {
    const payer = await server.addPayer();
    for (const [bill, refusal] of [
      [{ code: anyId({ type: 'MSISDN', target: '0812345678' }) }, 'personal_promptpay'],
      [{ code: '|010555500000000\r1\r\r10000' }, 'biller_not_served'],
      [{ code: '8850999320014' }, 'code_unreadable'],
      [{ code: code('1', '', 3_000_001) }, 'amount_out_of_range'],
      [{ billerId: 'MWA', references: ['1'] }, 'barcode_needed'],
      [{ billerId: 'PEA', references: ['12345'] }, 'reference_invalid'],
      [{ billerId: '1234', references: ['1'] }, 'biller_not_served'],
      [{ billerId: 'ais', references: ['0812345678'] }, 'biller_not_served'],
      [{}, 'biller_not_served'],
    ])
      await refused(payer.call(calls.quoteBill, bill), refusal);
  });

  test('that was paid is known again, and a stranger learns of it only with the bill in hand', async () => {
    const payer = await server.addPayer({ card: 100_000 });
    const spouse = await server.addPayer({ card: 100_000 });
    const account = '000000000002';
    const april = { code: code(account, '670429', 10_000), amountSatang: 10_000 };
    const typed = { billerId: 'PEA', references: [account], amountSatang: 10_000 };
    const may = { code: code(account, '670529', 10_000) };
    const warned = (who, ...bills) =>
      Promise.all(
        bills.map(async (bill) => (await who.call(calls.quoteBill, bill)).paidBefore !== null),
      );

    await pay(payer, april);
    expect(await warned(payer, april, typed, may)).toEqual([true, true, false]);
    expect(await warned(spouse, april, typed, may)).toEqual([true, false, false]);
    await refused(pay(spouse, april), 'bill_already_paid');
    await pay(payer, { ...april, paysAgain: true });
    await server.runJobs();

    await db.query(
      `update bills.orders set created_at = created_at - interval '28 days' where account = $1`,
      [account],
    );
    expect(await warned(payer, april, typed)).toEqual([true, false]);
  });

  test.skipIf(!hasPostgres())('that two people pay at once is paid once', async () => {
    const payers = [
      await server.addPayer({ card: 100_000 }),
      await server.addPayer({ card: 100_000 }),
    ];
    const bill = { code: code('000000000003', '670429', 10_000), amountSatang: 10_000 };
    const outcomes = await pileUp(db, 'lock table bills.orders in exclusive mode', 2, () =>
      Promise.all(payers.map((payer) => outcomeOf(pay(payer, bill)))),
    );
    expect(outcomes.sort()).toEqual(['accepted', 'bill_already_paid']);
    await server.runJobs();
  });

  test('that is saved reminds once a month, unless it has just been paid', async () => {
    const payer = await server.addPayer({ card: 100_000 }, { language: 'en' });
    const tomorrow = Number(bangkokDay(new Date(db.now().getTime() + DAY_MS)).slice(8));
    const save = (billerId, references, name) =>
      payer.call(calls.saveBill, { billerId, references, name, remindDay: tomorrow });
    await save('MEA', ['012345678', '12345678901'], 'Old name');
    await save('MEA', ['012-345-678'], '{{link}} home');
    await save('PEA', ['000000000004'], 'Paid');
    await save('PWA', ['61803440745532011'], 'Water');
    expect(await payer.call(calls.listSavedBills, {})).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ references: ['012345678', '', ''], needsScan: false }),
        expect.objectContaining({ name: 'Water', needsScan: true }),
      ]),
    );
    await pay(payer, { billerId: 'PEA', references: ['000000000004'], amountSatang: 1000 });
    await server.runJobs();

    for (const hours of [24, 0, 24]) {
      server.clock.advance(hours * HOUR_MS);
      await server.runSchedule('bills.remind');
    }
    await server.runJobs();
    const reminded = (await messages(payer)).flatMap(
      (text) => /^It is time to pay “(.*)”/.exec(text)?.[1] ?? [],
    );
    expect(reminded.sort()).toEqual(['Water', '{{link}} home']);
  });

  test.each([
    [31, '2027-01-31T09:00+07:00', '2027-02-28'],
    [31, '2027-02-28T09:00+07:00', '2027-03-31'],
    [1, '2026-12-31T16:59:59Z', '2027-01-01'],
    [1, '2026-12-31T17:00:00Z', '2027-02-01'],
  ])('a reminder for day %d, at %s, is next on %s', (day, now, next) => {
    expect(nextReminder(day, new Date(now))).toBe(next);
  });
});

describe('operating', () => {
  test('two people set a fee and offer a biller, one withdraws it, and a refresh keeps their choice', async () => {
    const staff = await finance();
    const payer = await server.addPayer({ card: 100_000 });
    const leasing = async () =>
      (await staff.call(staffCalls.listCatalogue, {})).find(({ billerId }) => billerId === '1234');
    const change = async (terms) =>
      staff.call(staffCalls.changeOffer, { ...(await leasing()), ...terms });
    const quote = () => payer.call(calls.quoteBill, { code: '|010555500000001\r77\r\r20000' });

    await refused(change({ printedIds: ['0994000165501'] }), 'biller_id_taken');
    expect(
      await change({ offered: true, ownFeeSatang: 1500, printedIds: ['010555500000001'] }),
    ).toEqual({ awaitsApproval: true });
    await refused(quote(), 'biller_not_served');
    await approveLatest(await finance());
    await server.runSchedule('bills.refresh-catalogue');
    expect((await quote()).biller).toMatchObject({
      feeSatang: 1500,
      fields: [{ label: { en: 'Contract' } }],
    });

    expect(await change({ offered: false })).toEqual({ awaitsApproval: false });
    await refused(quote(), 'biller_not_served');
  });

  test('the prepaid account agrees with wePAY, and when that is empty nothing is charged', async () => {
    const staff = await finance();
    const prepaid = () => staff.call(staffCalls.getPrepaid, {});
    await server.runSchedule('bills.check-balance');
    const { oursSatang, lastCheck } = await prepaid();
    expect(lastCheck).toMatchObject({ theirsSatang: oursSatang, differenceSatang: 0 });
    expect(await alerts('supplier:balance')).toEqual([]);

    await server.wePay('balance', { baht: '0' });
    const { state, payer } = await topUpThat('deliver');
    await server.runJobs();
    expect(await state()).toEqual(RELEASED);
    await server.runSchedule('bills.check-balance');
    expect(await alerts('supplier:balance')).toEqual(['bills.difference', 'bills.lowBalance']);
    expect((await payer.call(calls.getMobileOffer, {})).networks).toEqual([]);
    expect((await payer.call(calls.listBillers, {})).isAvailable).toBe(false);
    await refused(server.holdTopUp(), 'bills_unavailable');

    await server.wePay('balance', { baht: String((oursSatang + 50_000) / 100) });
    const deposit = {
      movement: 'deposit',
      amountSatang: 50_000,
      proof: 'scb-001',
      reason: 'Sent today',
    };
    await staff.call(staffCalls.requestPrepaidMovement, deposit);
    await approveLatest(await finance());
    await server.runJobs();
    expect(await prepaid()).toMatchObject({
      oursSatang: oursSatang + 50_000,
      isLow: false,
      lastCheck: { differenceSatang: 0 },
    });
    await refused(
      staff.call(staffCalls.requestPrepaidMovement, { ...deposit, proof: 'SCB 001' }),
      'proof_used',
    );
  });

  test('the doctor gives the balance, or the cause', async () => {
    expect(await supplierService.connect(server.env)()).toMatch(
      /balance is ฿[\d,.]+, and it lists 12/,
    );
    await expect(
      supplierService.connect({ ...server.env, WEPAY_PASSWORD: 'wrong' })(),
    ).rejects.toThrow('20001');
    expect(supplierService.connect({})).toBeUndefined();
    expect(() => supplierService.connect({ WEPAY_PASSWORD: 'only' })).toThrow(
      'WEPAY_USERNAME is not set',
    );
  });
});
