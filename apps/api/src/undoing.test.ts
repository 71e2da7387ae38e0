import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { BY_OPERATOR, commonAccounts, commonReasons, post, systemAccount } from '@krapao/ledger';
import { testAccount, testReason, undoingReasons } from '@krapao/ledger/testing';
import { DEMO_MEMBER_IDS, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { checkSlip } from '@krapao/payments/contract/slips';
import { getEntry, reportBonuses, totalEntries } from '@krapao/points/contract';
import { pointsSource } from '@krapao/points/server';
import { bangkokMonth } from '@krapao/thai';
import { getStatementLink, getTransaction, stateOf } from '@krapao/wallet/contract';
import { cardSource } from '@krapao/wallet/server';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn],
  withDemoData: true,
});
afterAll(() => server.stop());
const { db } = server;
const memberId = DEMO_MEMBER_IDS.verified;
const token = await startSession(db, memberId);
const call = (called, input = {}) => server.call(called, input, { token });

test('the demo’s bonus report equals the list that it links to, with what was taken back', async () => {
  for (const period of [undefined, 'month', 'last_month', '3_months']) {
    const listed = await call(totalEntries, { type: 'bonus', period });
    expect(listed.in - listed.out).toBe((await call(reportBonuses, { period })).total);
  }
  expect((await call(totalEntries, { type: 'bonus' })).out).toBeGreaterThan(0);
});

/** Spends 100 with a fee of 10. Gives its reference, and a way to give half of it back. */
async function spend(asset, purse, reason) {
  const own = (await purse(db, memberId)).account.id;
  const half = async (tx) => [
    {
      from: own,
      to: await systemAccount(tx, asset, testAccount('sales')),
      amount: 5000,
      reason: testReason('purchase'),
    },
    {
      from: own,
      to: await systemAccount(tx, asset, commonAccounts['fee-income']),
      amount: 500,
      reason: commonReasons.fee,
    },
  ];
  const { reference } = await db.transaction(async (tx) => {
    const moves = (await half(tx)).map((move) => ({ ...move, amount: 2 * move.amount }));
    return post(tx, { reason: testReason('purchase'), moves, clearance: BY_OPERATOR });
  });
  const undoHalf = () =>
    db.transaction(async (tx) => {
      const moves = (await half(tx)).map((move) => ({ ...move, from: move.to, to: move.from }));
      return post(tx, { reason, undoes: reference, moves });
    });
  return { reference, undoHalf };
}

/** Its state, what has come back of amount and fee, its statement line, and what a check of its slip says. */
async function readingsOf(transactionId) {
  const read = await call(getTransaction, { transactionId });
  const { path } = await call(getStatementLink, {
    month: bangkokMonth(db.now()),
    language: 'en',
    format: 'csv',
  });
  const lines = (await (await fetch(server.url + path)).text()).split('\r\n');
  const cells = lines.find((line) => line.includes(transactionId)).split('","');
  const { slip } = await server.call(checkSlip, { reference: transactionId });
  return [
    stateOf(read),
    read.refundedSatang,
    read.refundedFeeSatang,
    [cells[2], ...cells.slice(6, 9)].join(),
    slip.refunded,
  ];
}

test('some reasons undo', () => {
  expect(undoingReasons()).toEqual(expect.arrayContaining(['refund', 'bonus_taken_back']));
});

test.each(undoingReasons())(
  '%s makes what it undoes read as undone, on the card',
  async (reason) => {
    const { reference, undoHalf } = await spend('baht', cardSource, reason);
    expect(await readingsOf(reference)).toEqual(['success', 0, 0, 'Payment,,110.00,10.00', 'none']);
    const back = await undoHalf();
    expect(await readingsOf(back.reference)).toEqual([
      'refund',
      0,
      0,
      'Refund,55.00,,-5.00',
      'none',
    ]);
    expect(await readingsOf(reference)).toEqual([
      'partlyRefunded',
      5000,
      500,
      'Payment (partly refunded),,110.00,10.00',
      'part',
    ]);
    await undoHalf();
    expect(await readingsOf(reference)).toEqual([
      'refunded',
      10_000,
      1000,
      'Payment (refunded),,110.00,10.00',
      'all',
    ]);
  },
);

test.each(undoingReasons())('%s does so in points too', async (reason) => {
  const { reference, undoHalf } = await spend('points', pointsSource, reason);
  for (const undoneHundredths of [5000, 10_000]) {
    await undoHalf();
    expect(await call(getEntry, { id: reference })).toMatchObject({
      amountHundredths: -10_000,
      undoneHundredths,
    });
  }
});

test.each(undoingReasons())('%s cannot be posted without naming what it undoes', async (reason) => {
  const posting = { reason, moves: [{ from: 1, to: 2, amount: 1 }] };
  await expect(db.transaction((tx) => post(tx, posting))).rejects.toThrow(
    'undoes an earlier journal',
  );
});
