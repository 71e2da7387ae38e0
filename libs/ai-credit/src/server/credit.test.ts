import { pileUp } from '@krapao/db/testing';
import { readStorage } from '@krapao/media/server';
import { setOutflowBlock, startSession, updateMember } from '@krapao/member/server';
import { bootWithPayments } from '@krapao/payments/testing';
import { listApprovals } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { hasPostgres } from '@krapao/testing';
import { refused } from '@krapao/testing/refusals';
import { DAY_MS, MINUTE_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import * as calls from '../contract';
import { aiCreditModule, proUntil } from '.';
import { monthsAfter } from './pro/plan';
import { readCredit } from './read-credit';
import { creditSettings } from './settings';

const server = await bootWithPayments({
  engine: hasPostgres() ? 'postgres' : 'pglite',
  modules: (platform, payments) => [aiCreditModule(platform, payments)],
});
afterAll(() => server.stop());
const { db } = server;
async function creditOf({ id }) {
  await server.runJobs();
  return (await readCredit(db, server.keys, id)).availableHundredths;
}
const race = async (starts) =>
  (
    await pileUp(db, 'lock table ledger.journals in exclusive mode', starts.length, () =>
      Promise.all(
        starts.map((start) =>
          start().then(
            () => 'given',
            ({ code }) => code,
          ),
        ),
      ),
    )
  ).sort();
async function issue(terms) {
  const finance = await addStaff(server, 'finance');
  const batch = await finance.call(calls.issueBatch, {
    name: 'Fair',
    count: 2,
    months: 2,
    lastDay: null,
    ...terms,
  });
  return {
    finance,
    batch,
    codes: (await finance.call(calls.listCodes, batch)).map(({ code }) => code),
  };
}

test('a foreign number and a typed passport get neither the welcome credit nor the trial', async () => {
  const abroad = { tier: 'unverified', nationality: 'SG', mobile: '+6581234567' };
  const newcomer = await server.addMember(abroad);
  const local = await server.addMember({ tier: 'unverified' });
  await refused(newcomer.call(calls.claimWelcome, {}), 'welcome_unverified');
  await local.call(calls.claimWelcome, {});
  for (const member of [newcomer, local])
    await refused(member.call(calls.claimTrial, {}), 'verify_identity_first');
  await db.transaction((tx) => updateMember(tx, newcomer.id, { tier: 'verified' }));
  await newcomer.call(calls.claimWelcome, {});
  expect(await creditOf(newcomer)).toBe(await creditOf(local));
});

test('codes worth more than a day’s budget take a second person, however they are split', async () => {
  const finance = await addStaff(server, 'finance');
  const second = await addStaff(server, 'finance');
  const ask = (name, count, months) =>
    finance.call(calls.issueBatch, { name, count, months, lastDay: null });
  const issued = async () =>
    (await db.query(`select from ai_credit.batches where name = 'Large'`)).length;
  await ask('Large', 1000, 12);
  expect(await issued()).toBe(0);
  expect((await second.call(listApprovals, {})).items[0].summary.en).toContain(
    '2,400,000.00 credits',
  );
  await approveLatest(second);
  expect(await issued()).toBe(1);

  const small = [];
  for (const name of 'ABCD') small.push((await ask(name, 4, 1)).awaitsApproval);
  expect(small).toEqual([false, false, true, true]);
});

test('the welcome credit is for accounts from 16 June 2024, Bangkok time', async () => {
  const from = (instant) => server.addMember({ registeredAt: new Date(instant) });
  await refused(
    (await from('2024-06-15T23:59:59+07:00')).call(calls.claimWelcome, {}),
    'welcome_too_early',
  );
  const member = await from('2024-06-16T00:00:00+07:00');
  await member.call(calls.claimWelcome, {});
  expect(await creditOf(member)).toBe(2_000);
});

test.runIf(hasPostgres())(
  'parallel claims, or joining again, yield one welcome credit and one trial',
  async () => {
    const identity = { kind: 'citizen', number: '1101700207030' };
    const member = await server.addMember({ identity });
    for (const [call, code] of [
      [calls.claimWelcome, 'welcome_claimed'],
      [calls.claimTrial, 'trial_claimed'],
    ]) {
      expect(await race(Array(6).fill(() => member.call(call, {})))).toEqual([
        'given',
        ...Array(5).fill(code),
      ]);
    }
    expect(await creditOf(member)).toBe(22_000);

    await db.query(`update member.members set status = 'deleted' where id = $1`, [member.id]);
    const again = await server.addMember({ identity });
    await refused(again.call(calls.claimWelcome, {}), 'welcome_claimed');
    await refused(again.call(calls.claimTrial, {}), 'trial_claimed');
  },
);

test.runIf(hasPostgres())('a code serves one member, however many try it at once', async () => {
  const { finance, batch, codes } = await issue();
  const members = await Promise.all([1, 2, 3, 4].map(() => server.addMember()));
  const redeem = (member, code) => member.call(calls.redeemCode, { code });
  expect(await race(members.map((member) => () => redeem(member, codes[0].toLowerCase())))).toEqual(
    [...Array(3).fill('code_used'), 'given'],
  );
  expect((await Promise.all(members.map(creditOf))).sort()).toEqual([0, 0, 0, 40_000]);

  await refused(redeem(members[0], 'AAAA-AAAA-AAAA'), 'code_not_found');
  await refused(
    redeem(members[0], (await issue({ lastDay: '2024-01-01' })).codes[0]),
    'code_expired',
  );
  await finance.call(calls.withdrawBatch, batch);
  await refused(redeem(members[0], codes[1]), 'code_expired');
  expect(JSON.stringify(await db.query('select * from ai_credit.codes'))).not.toContain(
    codes[1].replaceAll('-', ''),
  );
});

test('a pack arrives only once it is paid for, at the price that was shown', async () => {
  const member = await server.addPayer();
  const pack = { creditHundredths: 5_000, priceSatang: 5_000, choice: { source: 'promptpay' } };
  await refused(member.call(calls.buy, { ...pack, priceSatang: 4_999 }), 'price_changed');
  const { paymentId } = await member.call(calls.buy, pack);
  expect(await creditOf(member)).toBe(0);
  await server.payOutside(member, paymentId, { callback: 'twice' });
  expect(await creditOf(member)).toBe(5_000);
});

test.each([
  ['2027-01-31T23:30:00+07:00', 1, '2027-02-28T23:30:00+07:00'],
  ['2027-12-01T00:10:00+07:00', 2, '2028-02-01T00:10:00+07:00'],
])('%s and %i months is %s', (start, months, end) => {
  expect(monthsAfter(new Date(start), months)).toEqual(new Date(end));
});

test('Pro renews from points until they run out, and its credit and storage end with it', async () => {
  const member = await server.addPayer({ card: 19_900, points: 19_900 });
  await member.call(calls.claimWelcome, {});
  const month = { priceSatang: 19_900, choice: { source: 'card' }, pinCode: member.pin };
  await member.call(calls.buy, month);
  await refused(member.call(calls.buy, month), 'upgrade_failed');
  await refused(member.call(calls.claimTrial, {}), 'upgrade_failed');
  await member.call(calls.setProRenewal, { autoRenew: true });

  const states = [];
  for (const days of [0, 31, 0, 32]) {
    server.clock.advance(days * DAY_MS);
    await server.runSchedule('ai-credit.plans');
    states.push([
      await creditOf(member),
      (await readStorage(db, member.id)).maxMb,
      (await member.balances()).points,
    ]);
  }
  expect(states).toEqual([
    [22_000, 5_120, 19_900],
    [42_000, 5_120, 0],
    [42_000, 5_120, 0],
    [2_000, 1_024, 0],
  ]);
  expect(await proUntil(db, member.id)).toBeNull();
  expect(
    await db.query(`select balance from ledger.accounts where owner_id = $1 and name = 'pro'`, [
      member.id,
    ]),
  ).toEqual([{ balance: 0 }]);
});

test.each([
  ['by card just after', 0, { source: 'card' }],
  ['by a QR from just before', -MINUTE_MS, { source: 'promptpay' }],
])('a month bought %s Pro ends revives no credit', async (_how, offset, choice) => {
  const member = await server.addPayer({ card: 19_900 });
  const { until } = await member.call(calls.claimTrial, {});
  server.clock.advance(new Date(until) - server.clock.now() + offset);
  const token = await startSession(db, member.id);
  const call = (what, input) => member.call(what, input, { token });
  const { paymentId } = await call(calls.buy, { priceSatang: 19_900, choice, pinCode: member.pin });
  server.clock.advance(2 * MINUTE_MS);
  if (offset) await server.payOutside({ ...member, token, call }, paymentId);
  expect(await creditOf(member)).toBe(20_000);
});

test('a higher price stops renewal at once, and is charged only to those who agree again', async () => {
  const members = await Promise.all([1, 2].map(() => server.addPayer({ points: 30_000 })));
  const agree = (member, priceSatang) =>
    member.call(calls.setProRenewal, { autoRenew: true, priceSatang });
  for (const member of members) {
    await member.call(calls.claimTrial, {});
    await agree(member, 19_900);
  }
  await server.set(creditSettings.proPrice, 25_000);
  await server.runSchedule('ai-credit.plans');
  expect((await server.lineMessagesOf(members[0].lineUserId)).join()).toContain('฿250');
  await refused(agree(members[0], 19_900), 'price_changed');
  await agree(members[1], 25_000);

  server.clock.advance(31 * DAY_MS);
  await server.runSchedule('ai-credit.plans');
  const left = await Promise.all(members.map(async (member) => (await member.balances()).points));
  expect(left).toEqual([30_000, 5_000]);
});

test('the history goes on from a cursor, and refuses one that it did not give', async () => {
  const member = await server.addMember();
  await member.call(calls.claimWelcome, {});
  const from = (cursor) => member.call(calls.listCreditEntries, { cursor });
  const [{ id }] = (await from()).items;
  expect((await from(String(id))).items).toEqual([]);
  expect((await from('9'.repeat(15))).items).toHaveLength(1);
  await refused(from('junk'), 'invalid_input');
});

test('a member whose outflow is barred can still give up their credit', async () => {
  const member = await server.addMember();
  await member.call(calls.claimWelcome, {});
  await db.transaction((tx) => setOutflowBlock(tx, member.id, 'identity', true));
  await member.call(calls.giveUpCredit, {
    amountHundredths: await creditOf(member),
    pinCode: member.pin,
  });
  expect(await creditOf(member)).toBe(0);
});
