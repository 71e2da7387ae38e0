import { listLicences, recordLicenceSale } from '@krapao/corporate/contract';
import * as books from '@krapao/finance/contract';
import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { DEMO_MEMBER_IDS, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { changeSetting } from '@krapao/settings';
import { listWaitingWork, searchEverything } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { addMs, bangkokDay, bangkokMonth, DAY_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

// The demo's history has every domain's kind of sale.
const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn],
  withDemoData: true,
});
afterAll(() => server.stop());
const { db } = server;
const finance = await addStaff(server, 'finance');
const always = {
  from: bangkokDay(addMs(db.now(), -400 * DAY_MS)),
  to: bangkokDay(addMs(db.now(), DAY_MS)),
};
const sum = (amounts) => amounts.reduce((a, b) => a + b, 0);
const only = async (query) => Object.values((await db.query(query))[0])[0];

async function writeUp() {
  await server.runSchedule('finance.write-up-tax');
  await server.runSchedule('finance.write-up-totals');
}

test('each figure equals its rows, and what we owe equals the owners’ balances', async () => {
  await writeUp();
  const { figures } = await finance.call(books.getDashboard, always);
  expect(new Set(figures.filter(({ value }) => value > 0).map(({ group }) => group))).toEqual(
    new Set(books.FIGURE_GROUPS),
  );
  for (const { key, value } of figures) {
    const { items } = await finance.call(books.listFigureRows, { ...always, key });
    expect([key, sum(items.map((row) => row.value))]).toEqual([key, value]);
  }
  for (const asset of books.ASSETS)
    expect(figures.find(({ key }) => key === `owed ${asset}`).value).toBe(
      await only(`select sum(balance)::bigint from ledger.accounts where asset = '${asset}'`),
    );
});

test('every sale has its document: the shop’s own, a bill’s fee alone, and a licence', async () => {
  const [{ corpId }] = await finance.call(listLicences, {});
  await finance.call(recordLicenceSale, { corpId, amountSatang: 1_070_000, reason: 'Invoice 7' });
  await approveLatest(await addStaff(server, 'finance'));
  await writeUp();
  const token = await startSession(db, DEMO_MEMBER_IDS.corporate);
  expect((await server.call(books.listMyDocuments, {}, { token })).items[0]).toMatchObject({
    totalSatang: 1_070_000,
    vatSatang: 70_000,
  });

  const documented = (account) =>
    only(
      `select sum(sign * total_satang)::bigint from finance.documents where account = '${account}'`,
    );
  const sold = (sellers) =>
    only(
      `select sum(amount_satang - refunded_satang)::bigint from payments.payments where status = 'completed' and seller = '${sellers}'`,
    );
  expect(await documented('sales-shop')).toBe(await sold('shop'));
  expect(await documented('sales-bills')).toBe(
    await only(
      `select sum(o.fee_satang)::bigint from bills.orders o join payments.payments_view p on p.id = payment_id and p.status = 'completed'`,
    ),
  );
  for (const back of [0, -1, -2]) {
    const month = bangkokMonth(db.now(), back);
    const { vatSatang, ledgerVatSatang } = await finance.call(books.getTaxSummary, { month });
    const { items } = await finance.call(books.listTaxReport, { month });
    expect([ledgerVatSatang, sum(items.map((row) => row.vatSatang))]).toEqual([
      vatSatang,
      vatSatang,
    ]);
  }
});

test('a year’s bonuses equal the ledger’s, and are withheld from at the rate of their day, past the threshold', async () => {
  const thisYear = Number(bangkokDay(db.now()).slice(0, 4));
  const read = async () => [
    ...(await finance.call(books.listYearsBonuses, { year: thisYear - 1 })).items,
    ...(await finance.call(books.listYearsBonuses, { year: thisYear })).items,
  ];
  const setting = (key) =>
    server.modules.flatMap(({ settings = [] }) => settings).find((one) => one.key === key);
  const setOn = (daysAgo, key, value) =>
    db.transaction((tx) =>
      changeSetting(tx.at(addMs(tx.now(), -daysAgo * DAY_MS)), setting(key), { value, by: 'test' }),
    );
  const withheld = async () => sum((await read()).map((row) => row.withholdingSatang));

  const { figures } = await finance.call(books.getDashboard, always);
  expect(sum((await read()).map((row) => row.earnedSatang))).toBe(
    figures.find(({ key }) => key === 'costs points bonuses-paid').value,
  );
  await setOn(20, 'points.withholding.plan001', 1000);
  expect(await withheld()).toBe(0);
  await setOn(500, 'finance.withholdFrom', 0);
  const since = await only(
    `select sum(amount)::bigint from points.bonuses where plan = 'plan001' and at >= now() - interval '20 days'`,
  );
  expect(Math.abs((await withheld()) - since / 10)).toBeLessThan(10);
  expect(since).toBeGreaterThan(1000);
});

test('the float is covered, and each role has its own work and finds only what it may open', async () => {
  expect((await finance.call(books.getFloatProof, {}))[0].surplusSatang).toBeGreaterThan(0);
  const shop = await addStaff(server, 'shop');
  const work = await shop.call(listWaitingWork, {});
  expect(work.map(({ link }) => link)).toEqual(
    expect.arrayContaining(['/orders?status=paid', '/orders?status=returning']),
  );
  expect(work.flatMap(({ since }) => since ?? [])).toEqual(
    work.flatMap(({ since }) => since ?? []).sort(),
  );
  expect((await finance.call(listWaitingWork, {})).map(({ link }) => link)).not.toContain(
    '/orders?status=paid',
  );

  const find = async (staff, search) =>
    (await staff.call(searchEverything, { search })).map(({ link }) => link);
  const reference = await only(`select reference from ledger.journals where reason = 'withdrawal'`);
  expect(await find(finance, '๐๘๐-๐๐๐-๐๐๐๒')).toEqual([`/members/${DEMO_MEMBER_IDS.merchant}`]);
  expect(await find(finance, reference.toLowerCase())).toEqual([
    `/members/${DEMO_MEMBER_IDS.verified}`,
    `/ledger?search=${reference}`,
  ]);
  expect(await find(shop, reference)).toEqual([]);
  expect(await find(shop, '#100001')).toEqual(['/orders/100001']);
});
