import { startSession, updateMember } from '@krapao/member/server';
import { DAY_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import { getBalance, listEntries, totalEntries } from '../../contract';
import { bootPoints } from '../../testing/boot';
import { oldPoints } from './old-points';

const server = await bootPoints();
afterAll(() => server.stop());
const { db } = server;

const grant = (...balances) => db.transaction((tx) => oldPoints.grantOldPoints(tx, balances));

async function callAs(memberId, call, input = {}) {
  return server.call(call, input, { token: await startSession(db, memberId) });
}

test('old points are granted once, and a member with none still counts as imported', async () => {
  const rich = await server.addMember();
  const poor = await server.addMember();
  const other = await server.addMember();
  await grant({ memberId: rich.id, points: 900 }, { memberId: poor.id, points: 0 });
  await expect(grant({ memberId: rich.id, points: 900 })).rejects.toThrow();

  const ids = [rich.id, poor.id, other.id];
  expect(await db.transaction((tx) => oldPoints.importedPoints(tx, ids))).toEqual(
    new Map([
      [rich.id, 900],
      [poor.id, 0],
    ]),
  );
  const balances = await Promise.all(ids.map((id) => callAs(id, getBalance)));
  expect(balances.map(({ old }) => old.left)).toEqual([900, 0, 0]);
});

test('old points are released at 500 a day, and only to a claimed account', async () => {
  const { id } = await server.addMember();
  const unclaimed = await server.addMember();
  const link = (lineUserId) =>
    db.transaction((tx) => updateMember(tx, unclaimed.id, { lineUserId }));
  await link(null);
  await grant({ memberId: id, points: 125_050 }, { memberId: unclaimed.id, points: 125_050 });

  const days = [];
  for (const passed of [0, 0, DAY_MS, DAY_MS, DAY_MS]) {
    server.clock.advance(passed);
    await server.runSchedule('points.release-old');
    const { availableHundredths, old } = await callAs(id, getBalance);
    days.push([availableHundredths, old.usableToday, old.left]);
  }
  expect(days).toEqual([
    [50_000, 50_000, 75_050],
    [50_000, 50_000, 75_050],
    [100_000, 50_000, 25_050],
    [125_050, 25_050, 0],
    [125_050, 0, 0],
  ]);
  await link('Uclaimed');
  expect((await callAs(unclaimed.id, getBalance)).old.left).toBe(125_050);
});

test('history is kept apart from the ledger, with rows that are alike, and only once', async () => {
  const { id } = await server.addMember();
  const row = { memberId: id, at: new Date('2024-06-14T17:00:00Z'), note: '', repeat: 0 };
  const rows = [
    { ...row, type: 'bill_payment', amount: -12_000, note: 'ค่าไฟ' },
    { ...row, type: 'mobile_top_up', amount: -5_000 },
    { ...row, type: 'mobile_top_up', amount: -5_000, repeat: 1 },
    { ...row, type: 'bonus', amount: 100_000 },
  ];
  for (const expected of [4, 0]) {
    await db.transaction(async (tx) => {
      expect(await oldPoints.countNewHistory(tx, rows)).toBe(expected);
      await oldPoints.addHistory(tx, rows);
    });
  }

  expect(await callAs(id, totalEntries, { system: 'old' })).toEqual({ in: 100_000, out: 22_000 });
  expect(await callAs(id, totalEntries)).toEqual({ in: 0, out: 0 });
  expect(
    (await callAs(id, listEntries, { system: 'old', type: 'bill_payment' })).items,
  ).toMatchObject([{ amountHundredths: -12_000, note: 'ค่าไฟ', transactionId: null }]);
});
