import { buy, getCredit, giveUpCredit } from '@krapao/ai-credit/contract';
import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { onEvent } from '@krapao/jobs';
import { accountText, reasonText, valueMoved } from '@krapao/ledger';
import { checkOutflows, DEMO_MEMBER_IDS, DEMO_PIN, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { getBalance, giveUpPoints } from '@krapao/points/contract';
import { topUp } from '@krapao/wallet/contract';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const PAUSED = { th: 'หยุดชั่วคราว', en: 'Paused' };
const outflows = [];
const movements = [];
let isPaused = false;

/** A domain that looks across the others, and knows none of them. */
const watcher = {
  name: 'watcher',
  extensions: [
    checkOutflows({
      refusal: async () => (isPaused ? PAUSED : undefined),
      record: async (_tx, outflow) => outflows.push(outflow),
    }),
  ],
  workers: [
    onEvent(valueMoved, 'watcher.moved', async (_tx, movement) => movements.push(movement)),
  ],
};

// The demo's history is posted through the real use cases.
const server = await bootServer({
  modules: (platform) => [
    ...createModules(platform).filter((module) => !baseModules.includes(module)),
    watcher,
  ],
  standIns: [lineLoginStandIn, lineMessagingStandIn],
  withDemoData: true,
});
afterAll(() => server.stop());
const { db } = server;
const token = await startSession(db, DEMO_MEMBER_IDS.verified);
const call = (called, input = {}) => server.call(called, input, { token });
const column = async (query) => (await db.query(query)).map((row) => Object.values(row)[0]);

test('a check is told the kind, assets and other party of every way out', async () => {
  await call(topUp, { amountSatang: 10_000, choice: { source: 'points' }, pinCode: DEMO_PIN });
  const choice = { source: 'card', pointsSatang: 3000 };
  await call(buy, { creditHundredths: 10_000, priceSatang: 10_000, choice, pinCode: DEMO_PIN });
  expect(outflows.at(-1)).toMatchObject({
    memberId: DEMO_MEMBER_IDS.verified,
    satang: 10_000,
    debits: [{ amount: 7000 }, { amount: 3000 }],
  });
  const ways = outflows.map(
    ({ kind, debits, to }) =>
      `${kind} of ${debits.map(({ asset }) => asset).join('+')} to ${to.type}`,
  );
  expect([...new Set(ways)]).toEqual(
    expect.arrayContaining([
      'transfer of baht to member',
      'transfer of points to member',
      'withdrawal of baht to bank_account',
      'payment of baht to member',
      'payment of points to member',
      'payment of baht+points to operator',
      'use of credit to operator',
      'payment of points to operator',
      'conversion of points to member',
      'refund of baht to member',
    ]),
  );
});

test('a listener hears every journal once', async () => {
  await server.runJobs();
  expect(movements.map(({ journalId }) => journalId).toSorted((a, b) => a - b)).toEqual(
    await column('select id from ledger.journals order by id'),
  );
});

test('every reason and account in use has Thai words', async () => {
  const texts = [
    ...(await column('select distinct reason from ledger.entries')).map(reasonText),
    ...(await column('select distinct name from ledger.accounts')).map(accountText),
  ];
  expect(texts.length).toBeGreaterThan(20);
  expect(texts.filter(({ th, en }) => th === en)).toEqual([]);
});

test('giving up points or credit passes the check too', async () => {
  const balances = [
    [giveUpPoints, 'points', (await call(getBalance)).ledgerHundredths],
    [giveUpCredit, 'credit', (await call(getCredit)).availableHundredths],
  ];
  for (const [giveUp, asset, amountHundredths] of balances) {
    const attempt = () => call(giveUp, { amountHundredths, pinCode: DEMO_PIN });
    isPaused = true;
    await expect(attempt()).rejects.toMatchObject({ code: 'outflow_refused', details: PAUSED });
    isPaused = false;
    await attempt();
    expect(outflows.at(-1)).toMatchObject({
      kind: 'surrender',
      satang: amountHundredths,
      debits: expect.arrayContaining([
        expect.objectContaining({ asset, amount: amountHundredths }),
      ]),
    });
  }
});

test('no view shows a hash, a key or anything sealed', async () => {
  const columns = await column(`
    select table_schema || '.' || table_name || '.' || column_name from information_schema.columns
      join information_schema.views using (table_schema, table_name)
     where table_schema !~ '^(pg_|information_schema)'`);
  const sealed = server.modules.flatMap((module) => Object.keys(module.sealed ?? {}));
  const isSecret = (name) =>
    /hash|key|token|secret|invitation/.test(name) || sealed.includes(name.replace('_view.', '.'));
  expect(columns).toContain('member.members_view.mobile');
  expect(columns.filter(isSecret)).toEqual([]);
});
