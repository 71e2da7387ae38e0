import { cell, readTable } from '@krapao/csv-reader';
import {
  BY_OPERATOR,
  declareAccounts,
  markInternal,
  openAccount,
  post,
  reverse,
} from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import { issuerSettings } from '@krapao/payments/server';
import { listAlerts } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import { afterAll, describe, expect, test } from 'vitest';
import * as books from '../contract';
import { bootBooks } from '../testing';
import fromNowOn from './migrations/0001_tax-from-now-on.sql?raw';
import { treatments } from './settings';

const server = await bootBooks();
afterAll(() => server.stop());
const { db } = server;

// Each test has a month of its own, in a year that is still to come.
const YEAR = new Date().getUTCFullYear() + 1;
const BE = YEAR + 543;
const day = (monthAndDay) => `${YEAR}-${monthAndDay}`;
const instant = (when) => new Date(`${day(when.slice(0, 5))}T${when.slice(6) || '12:00:00'}+07:00`);

/** Sessions do not outlast the jump. */
async function goTo(when) {
  server.clock.advance(instant(when) - server.clock.now());
  server.finance.token = (await addStaff(server, 'finance')).token;
  return addStaff(server, 'finance');
}

const system = (name) => ({ ownerId: null, name: testAccount(name) });
const owned = (ownerId, name = 'card') => ({ ownerId, name: testAccount(name) });

const move = (when, from, to, amount, { asset = 'baht', reason = 'test_move', source } = {}) =>
  db.transaction(async (tx) => {
    const payer = await openAccount(tx, { ...from, asset });
    const payee = await openAccount(tx, { ...to, asset });
    const moves = [{ from: payer, to: payee, amount }];
    return post(tx.at(instant(when)), {
      reason: testReason(reason),
      source,
      moves,
      clearance: BY_OPERATOR,
    });
  });

const download = async (staff, call, input) =>
  fetch(server.url + (await staff.call(call, input)).path);

async function balancesOf(staff, from, to) {
  const { rows } = await staff.call(books.getTrialBalance, { from: day(from), to: day(to) });
  return Object.fromEntries(
    rows.map((row) => [
      `${row.asset} ${row.account}`,
      [row.openingHundredths, row.debitHundredths, row.creditHundredths, row.closingHundredths],
    ]),
  );
}

const ANN = '1000000000001';
const BOB = '1000000000002';

describe('the books', () => {
  test('a trial balance has gross sides and Bangkok’s days, the same before and after its entries are added up', async () => {
    const staff = await goTo('02-01');
    await move('01-09 23:59:59', system('seed'), owned(ANN, 'purse'), 1000);
    await move('01-10 00:00:00', owned(ANN, 'purse'), owned(BOB, 'purse'), 300);
    await move('01-11 23:59:59', owned(BOB, 'purse'), owned('store:7', 'new-kind'), 100);
    await move('01-12 00:00:00', owned(ANN, 'purse'), system('seed'), 50);
    const expected = {
      'baht purse': [-1000, 400, 300, -900],
      'baht new-kind': [0, 0, 100, -100],
      'baht seed': [1000, 0, 0, 1000],
    };
    expect(await balancesOf(staff, '01-10', '01-11')).toEqual(expected);
    await Promise.all([server.writeUp(), server.writeUp()]);
    expect(await balancesOf(staff, '01-10', '01-11')).toEqual(expected);
    await refused(balancesOf(staff, '01-11', '01-10'), 'range_backwards');
  });

  test.each(books.FORMATS)(
    'the journal as %s balances each day, under the accountant’s codes',
    async (format) => {
      const staff = await addStaff(server, 'finance');
      await staff.call(books.setAccountCode, {
        asset: 'baht',
        account: 'purse',
        code: ' 2110-๐๑ ',
      });
      const file = await download(staff, books.getJournalLink, {
        from: day('01-11'),
        to: day('01-12'),
        format,
        language: 'en',
      });
      const column = (kind, header) => ({ ...kind, headers: [header] });
      const { rows } = await readTable(new Uint8Array(await file.arrayBuffer()), {
        day: column(cell.date, 'Date'),
        code: column(cell.text(30), 'Account code'),
        debit: column(cell.amount, 'Debit'),
        credit: column(cell.amount, 'Credit'),
      });
      expect(rows.map((row) => [row.day, row.code, row.debit, row.credit])).toEqual([
        [day('01-11'), 'new-kind', 0, 100],
        [day('01-11'), '2110-01', 100, 0],
        [day('01-12'), '2110-01', 50, 0],
        [day('01-12'), 'seed', 0, 50],
      ]);
    },
  );

  test('closing takes two people, and what is later dated in the month goes to the open one', async () => {
    const staff = await addStaff(server, 'finance');
    const close = (month) =>
      staff.call(books.requestClosing, { month: day(month), reason: 'Month end' });
    await refused(close('02'), 'month_not_over');
    await close('01');
    await refused(approveLatest(staff), 'own_request');
    const second = await addStaff(server, 'finance');
    await move('01-20', system('seed'), owned(ANN, 'purse'), 7);
    await refused(approveLatest(second), 'books_behind');
    await server.writeUp();
    await approveLatest(second);
    await refused(close('01'), 'month_closed');

    const january = await balancesOf(staff, '01-01', '01-31');
    await move('01-21', system('seed'), system('fee-income'), 1070);
    expect(await balancesOf(staff, '01-01', '01-31')).toEqual(january);
    await server.writeUp();
    expect(await balancesOf(staff, '01-01', '01-31')).toEqual(january);
    expect(await balancesOf(staff, '02-01', '02-01')).toMatchObject({
      'baht fee-income': [0, 70, 1070, -1000],
      'baht output-vat': [0, 0, 70, -70],
    });
    expect((await staff.call(books.getTaxSummary, { month: day('01') })).vatSatang).toBe(0);
  });
});

describe('tax', () => {
  const BUYER = {
    name: 'บริษัท ผู้ซื้อ จำกัด',
    address: '9 ถนนสาทร',
    taxId: '0-5055-99000-01-5',
    branch: 'สาขาที่ 2',
  };
  const reportOf = async (staff, month) =>
    (await staff.call(books.listTaxReport, { month: day(month) })).items.map((row) => [
      row.number,
      row.lastNumber,
      row.taxId,
      row.valueSatang,
      row.vatSatang,
    ]);
  const refund = (paymentId, amountSatang) =>
    db.transaction((tx) =>
      server.payments.refund(tx, { paymentId, key: String(amountSatang), amountSatang }),
    );

  test('a sale is reported once, though its invoice is made full, and credit notes undo its VAT exactly', async () => {
    const staff = await goTo('03-05');
    const buyer = await server.addPayer({ card: 100_000, points: 100_000 });
    const { id } = await server.sell(buyer, 10_000, { source: 'card', pointsSatang: 2500 });
    await server.sell(buyer, 21_400, { source: 'card' });
    await server.writeUp();

    const [, first] = (await buyer.call(books.listMyDocuments, {})).items;
    const asked = await Promise.allSettled(
      [1, 2].map(() => buyer.call(books.askForFullInvoice, { ...BUYER, number: first.number })),
    );
    expect(asked.map((one) => one.value?.number ?? one.reason.code).sort()).toEqual([
      `TAX${BE}-000001`,
      'already_full',
    ]);
    for (const part of [3333, 6667]) await refund(id, part);
    await server.writeUp();

    const own = (number, ...rest) => [number, number, '0505599000015', ...rest];
    expect(await reportOf(staff, '03')).toEqual([
      [`ABB${BE}-000002`, `ABB${BE}-000003`, '', 29_346, 2054],
      own(`CRN${BE}-000001`, -3115, -218),
      own(`CRN${BE}-000002`, -6231, -436),
      own(`TAX${BE}-000001`, 0, 0),
    ]);
    expect(await staff.call(books.getTaxSummary, { month: day('03') })).toMatchObject({
      valueSatang: 20_000,
      vatSatang: 1400,
      ledgerVatSatang: 1400,
    });
    const csv = await (
      await download(staff, books.getTaxReportLink, {
        month: day('03'),
        format: 'csv',
        language: 'th',
      })
    ).text();
    expect(csv).toContain('"รวม","","","","200.00","14.00"');
    expect(
      (await download(buyer, books.getMyDocumentLink, { number: `CRN${BE}-000002` })).headers.get(
        'content-type',
      ),
    ).toBe('application/pdf');
  });

  test('a sale keeps the rate and treatment of its own moment, however late its invoice', async () => {
    const staff = await goTo('04-05');
    const buyer = await server.addPayer({ card: 100_000, points: 100_000 });
    await server.set(issuerSettings.vat, 1000);
    await server.set(treatments.points, false);
    await server.sell(buyer, 20_000, { source: 'card', pointsSatang: 9000 });
    server.clock.advance(1000);
    await server.set(issuerSettings.vat, 700);
    await server.set(treatments.points, true);
    await server.writeUp();
    expect(await staff.call(books.getTaxSummary, { month: day('04') })).toMatchObject({
      valueSatang: 10_000,
      vatSatang: 1000,
    });
  });

  test('a store’s fees, in baht and points and less refunds, get one invoice when the month is over', async () => {
    const staff = await goTo('05-30');
    const buyer = await server.addPayer({ card: 100_000, points: 100_000 });
    const owner = await server.addPayer({ card: 0, points: 0 });
    const order = { payee: { memberId: owner.id, feeSatang: 700 } };
    const { id } = await server.sell(buyer, 20_000, { source: 'card' }, order);
    await server.sell(buyer, 20_000, { source: 'points' }, order);
    await refund(id, 10_000);
    await server.writeUp();
    expect(await staff.call(books.getTaxSummary, { month: day('05') })).toMatchObject({
      vatSatang: 0,
      accruedFeesSatang: 1050,
    });

    const later = await goTo('06-01 00:30:00');
    await server.writeUp();
    expect(await reportOf(later, '05')).toEqual([
      [`FEE${BE}-000001`, `FEE${BE}-000001`, '', 981, 69],
    ]);
    expect(await later.call(books.getTaxSummary, { month: day('05') })).toMatchObject({
      ledgerVatSatang: 69,
      accruedFeesSatang: 0,
    });
  });

  test('documents wait for a seller, and a reversed fee gets a credit note', async () => {
    const staff = await goTo('06-10');
    const member = await server.addPayer({ card: 1200 });
    await server.set(issuerSettings.sellerTaxId, '');
    const card = await db.query(
      `select name from ledger.accounts_view where owner_id = $1 and asset = 'baht'`,
      [member.id],
    );
    const fee = await move('06-10', owned(member.id, card[0].name), system('fee-income'), 1200);
    await server.writeUp();
    expect(await reportOf(staff, '06')).toEqual([]);
    expect((await staff.call(listAlerts, {})).items.map(({ subject }) => subject)).toContain('tax');

    await server.set(issuerSettings.sellerTaxId, '0105599000019');
    await db.transaction((tx) => reverse(tx, fee.id, { reason: testReason('test_move') }));
    await server.writeUp();
    const { items } = await member.call(books.listMyDocuments, {});
    expect(items.map(({ kind, totalSatang, vatSatang }) => [kind, totalSatang, vatSatang])).toEqual(
      [
        ['credit_note', 1200, 79],
        ['abbreviated', 1200, 79],
      ],
    );
  });

  test('a sale from before the upgrade gets no document, and nor does its refund', async () => {
    await goTo('06-10 15:00:00');
    const buyer = await server.addPayer({ card: 100_000 });
    const { id } = await server.sell(buyer, 10_700, { source: 'card' });
    await db.query(`delete from finance.marks where reader = 'tax'`);
    await db.query(fromNowOn);
    await refund(id, 10_700);
    await server.sell(buyer, 21_400, { source: 'card' });
    await server.writeUp();
    const { items } = await buyer.call(books.listMyDocuments, {});
    expect(items.map(({ totalSatang }) => totalSatang)).toEqual([21_400]);
  });
});

describe('the dashboard', () => {
  const figuresOf = async (staff, from, to) =>
    Object.fromEntries(
      (await staff.call(books.getDashboard, { from: day(from), to: day(to) })).figures.map(
        ({ key, value, previous }) => [key, [value, previous]],
      ),
    );

  test('a member is active once in any range, even where an earlier day arrives later', async () => {
    const staff = await goTo('07-20');
    const pay = (when, from, to) => move(when, owned(from, 'purse'), owned(to, 'purse'), 10);
    await pay('07-10', ANN, BOB);
    await pay('07-12', ANN, BOB);
    await pay('07-12', BOB, ANN);
    await server.writeUp();
    await pay('07-08', ANN, BOB);
    await pay('07-11', ANN, BOB);
    await server.writeUp();
    expect(await figuresOf(staff, '07-10', '07-12')).toMatchObject({
      active: [2, 1],
      'volume baht test_move': [40, 10],
    });
    expect((await figuresOf(staff, '07-11', '07-11')).active).toEqual([1, 1]);
    expect((await figuresOf(staff, '07-01', '07-20')).active).toEqual([2, 0]);
  });

  test('a move between one owner’s accounts is no volume', async () => {
    const staff = await addStaff(server, 'finance');
    markInternal(testReason('test_sweep'));
    await move('07-13', owned(ANN, 'purse'), owned(BOB, 'purse'), 10);
    await move('07-13', owned(BOB, 'purse'), owned(BOB, 'savings'), 10, { reason: 'test_sweep' });
    expect((await figuresOf(staff, '07-13', '07-13'))['volume baht'][0]).toBe(10);
  });

  test('free credit is spent before paid credit', async () => {
    const staff = await addStaff(server, 'finance');
    declareAccounts(() => ({ th: 'ใช้', en: 'Used' }), ['test-use'], { 'test-use': 'income' });
    const wallet = owned(ANN, 'wallet');
    await move('07-14', system('issued'), wallet, 5000, { asset: 'credit', source: 'payment:P1' });
    await move('07-14', system('issued'), wallet, 2000, { asset: 'credit' });
    await move('07-15', wallet, system('test-use'), 1500, { asset: 'credit' });
    await server.writeUp();
    await move('07-16', wallet, system('test-use'), 1500, { asset: 'credit' });
    await server.writeUp();
    expect(await figuresOf(staff, '07-16', '07-16')).toMatchObject({
      'credit-free': [500, 1500],
      'credit-paid': [1000, 0],
      'owed credit': [4000, 5500],
    });
  });

  test('a role without money sees neither its figures nor their rows', async () => {
    const support = await addStaff(server, 'support');
    expect(Object.keys(await figuresOf(support, '07-01', '07-20'))).toEqual([
      'member.new',
      'member.verified',
      'active',
    ]);
    expect(
      (
        await support.call(books.listFigureRows, {
          from: day('07-01'),
          to: day('07-20'),
          key: 'volume baht',
        })
      ).items,
    ).toEqual([]);
  });
});

describe('the bank', () => {
  const receive = (when, account, amount) =>
    move(when, system(account), owned('store:9', 'new-kind'), amount);
  const exceptionsOf = async (staff, side) =>
    (await staff.call(books.listBankExceptions, { side })).items.map((row) => [
      row.day.slice(5),
      row.amountSatang,
      row.overdue,
    ]);
  const yy = String(BE).slice(2);

  test('a statement is matched, a missing deposit is found, and the float falls short by it', async () => {
    const staff = await goTo('08-10');
    const { figures } = await staff.call(books.getDashboard, {
      from: day('08-01'),
      to: day('08-01'),
    });
    const opening = figures.find(({ key }) => key === 'owed baht').value;
    const named = await receive('08-03', 'provider-scb', 50_000);
    await receive('08-03', 'provider-scb', 50_000);
    await receive('08-04', 'provider-scb', 50_000);
    await receive('08-03', 'provider-2c2p', 60_000);
    await receive('08-03', 'provider-2c2p', 40_000);
    await receive('08-05', 'provider-2c2p', 30_000);
    await move('08-04', owned('store:9', 'new-kind'), system('refunds-by-hand'), 20_000);

    let balance = opening + 5000;
    const lines = [
      ['03', `รับโอนเงิน ${named.reference}`, 50_000],
      ['04', 'รับโอนเงิน', 50_000],
      ['04', 'โอนเงิน', -20_000],
      ['05', '2C2P SETTLEMENT', 97_000],
      ['05', 'ค่าธรรมเนียม SMS', -2000],
      ['06', 'ดอกเบี้ย', 123],
    ].map(([date, text, satang]) => {
      const baht = (amount) =>
        amount > 0 ? `"${(amount / 100).toLocaleString('en', { minimumFractionDigits: 2 })}"` : '';
      return [
        `${date}-08-${yy}`,
        '10:15',
        text,
        baht(-satang),
        baht(satang),
        baht((balance += satang)),
        'K BIZ',
      ].join();
    });
    const header =
      'รายการเดินบัญชี\n\nวันที่,เวลา,รายการ,ถอนเงิน (บาท),ฝากเงิน (บาท),ยอดคงเหลือ (บาท),ช่องทาง\n';

    expect(await server.importStatement(header + lines.join('\n'), '')).toMatchObject({
      added: 6,
      saved: false,
      problems: [],
    });
    expect(await staff.call(books.getFloatProof, {})).toEqual([]);
    expect(await server.importStatement(header + lines.slice(0, 3).join('\n'))).toMatchObject({
      added: 3,
      saved: true,
    });
    expect(await server.importStatement(header + lines.toReversed().join('\n'))).toMatchObject({
      added: 3,
      unchanged: 3,
      remarks: [],
    });

    expect(await exceptionsOf(staff, 'bank')).toEqual([['08-06', 123, true]]);
    expect(await exceptionsOf(staff, 'books')).toEqual([
      ['08-03', 50_000, true],
      ['08-05', 30_000, false],
    ]);
    const proof = await staff.call(books.getFloatProof, {});
    expect(
      proof.map((row) => [row.day.slice(5), row.transitSatang, row.feesSatang, row.surplusSatang]),
    ).toEqual([
      ['08-06', 30_000, 0, -49_877],
      ['08-05', 30_000, 5000, -50_000],
      ['08-04', 100_000, 0, -45_000],
      ['08-03', 150_000, 0, 5000],
    ]);
    expect((await staff.call(listAlerts, {})).items[0]).toMatchObject({
      subject: `day:${day('08-06')}`,
    });
  });

  test('an explanation ends an exception but covers nothing, and an import can be taken back', async () => {
    const staff = await addStaff(server, 'finance');
    const [missing] = (await staff.call(books.listBankExceptions, { side: 'books' })).items;
    await staff.call(books.explainException, {
      side: 'books',
      id: missing.id,
      explanation: 'Asked the bank',
    });
    expect((await staff.call(books.getFloatProof, {}))[0].surplusSatang).toBe(-49_877);

    const [latest] = (await staff.call(books.listStatements, {})).items;
    await staff.call(books.removeStatement, { id: latest.id });
    expect(await exceptionsOf(staff, 'bank')).toEqual([]);
    expect(await exceptionsOf(staff, 'books')).toEqual([
      ['08-03', 60_000, false],
      ['08-03', 40_000, false],
    ]);
  });

  test('undated balances and totals are skipped, and what would be misread is refused', async () => {
    const read = (...rows) => server.importStatement(rows.join('\n'), '');
    const first = day('08-07');
    const second = day('08-08');
    expect(
      await read(
        'วันที่,รายการ,ถอน,ฝาก,คงเหลือ',
        ',B/F,,,100',
        `${first},รวมโชค จำกัด,,50,150`,
        'รวมฝากเงิน,1 รายการ,,50,',
        'ยอดยกไป,,,,150',
      ),
    ).toMatchObject({ added: 1, problems: [] });
    for (const rows of [
      ['Date,Amount,Balance', `${first},50,150`, `${second},20,130`],
      ['Date,Details,Debit,Credit', `${first},In,,50`, `${second},Total,20,50`],
    ])
      expect((await read(...rows)).problems).toMatchObject([{ row: 3 }]);
  });

  test('signed amounts are read, and a break in the balances, a bad cell and a day to come are named', async () => {
    const file = (...rows) => ['Date,Description,Amount,Balance', ...rows].join('\n');
    const read = await server.importStatement(
      file(
        `${day('08-07')},A,(100.00),900`,
        `${day('08-08')},B,50.00 CR,1000`,
        `${day('08-09')},C,25.00-,975`,
      ),
      '',
    );
    expect(read).toMatchObject({
      added: 3,
      remarks: [{ row: 3 }],
      note: { en: expect.stringContaining('฿1,000.00') },
    });
    const bad = await server.importStatement(
      file(`${day('08-07')},A,many,900`, `${day('12-08')},B,5,905`),
    );
    expect(bad).toMatchObject({
      saved: false,
      problems: [{ row: 2, column: 'Amount' }, { row: 3 }],
    });
  });
});
