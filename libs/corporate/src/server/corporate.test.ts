import { pileUp } from '@krapao/db/testing';
import {
  BY_OPERATOR,
  lockAccounts,
  placeHold,
  postHold,
  readAccount,
  systemAccount,
  voidHold,
} from '@krapao/ledger';
import { lockMember } from '@krapao/member/server';
import { bootWithPayments } from '@krapao/payments/testing';
import { urlPathOf } from '@krapao/protocol';
import { addStaff } from '@krapao/staff/testing';
import { hasPostgres } from '@krapao/testing';
import { refused } from '@krapao/testing/refusals';
import { addMs, bangkokDay, bangkokMonth, DAY_MS, startOfBangkokMonth } from '@krapao/thai';
import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { corporateModule, poolSource } from '.';
import * as calls from '../contract';
import { stateOf } from './licence';
import { corporatePersonalData } from './personal-data';
import { poolOrder, poolSeller } from './pool/fund';

const server = await bootWithPayments({
  engine: hasPostgres() ? 'postgres' : 'pglite',
  modules: (platform, payments) => [
    corporateModule(platform, payments, async () => ({ satangPerCredit: 150 })),
  ],
});
afterAll(() => server.stop());
const { db, payments } = server;
const finance = await addStaff(server, 'finance');
const dayIn = (days) => bangkokDay(addMs(db.now(), days * DAY_MS));
const seatOf = async (member) => (await member.call(calls.getStanding, {})).membership;
const HERE = { latitude: 13.75, longitude: 100.5, accuracyMetres: 12 };

async function found({ seats = 10, pool = 0 } = {}) {
  const terms = { name: 'Acme', kind: 'company', seats, lastDay: dayIn(400), suspended: false };
  const { corpId } = await finance.call(calls.createLicence, terms);
  const admin = await server.addMember({ firstNameEn: 'Ada' });
  await finance.call(calls.nameAdmin, { corpId, mobile: admin.mobile });
  const { code } = await admin.call(calls.getRoster, {});
  if (pool) {
    await db.transaction(async (tx) => {
      const order = await poolOrder(tx, admin.id, pool, 100);
      await payments.open(tx, poolSeller, order, { source: 'promptpay' }, { demo: true });
    });
    await server.runJobs();
  }
  const place = ({ id }, changes) =>
    admin.call(calls.updatePerson, {
      personId: id,
      corpRole: 'user',
      capHundredths: null,
      supervisorId: null,
      ...changes,
    });
  async function hire(changes, overrides) {
    const member = await server.addMember(overrides);
    await member.call(calls.join, { corpId, code });
    if (changes) await place(member, changes);
    return member;
  }
  const change = (to) => finance.call(calls.changeLicence, { ...terms, corpId, ...to });
  return { corpId, code, admin, place, hire, change };
}

/** Starts a job as `ai-tools` does. It gives the function that ends it, or null if refused. */
function startJob({ id: memberId }, amount, tool = { th: 'แชท', en: 'Chat' }) {
  return db.transaction(async (tx) => {
    const [pool] = await lockAccounts(tx, await poolSource.accounts(tx, memberId));
    if (!pool || Math.min(pool.available, await poolSource.allowance(tx, memberId)) < amount)
      return null;
    const use = { jobId: randomUUID(), memberId, tool, amount };
    const hold = await placeHold(tx, {
      accountId: pool.id,
      amount,
      reason: 'ai_use',
      clearance: BY_OPERATOR,
    });
    await poolSource.record(tx, use);
    return (charged) =>
      db.transaction(async (end) => {
        await lockAccounts(end, [pool.id]);
        const to = await systemAccount(end, 'credit', 'ai-income');
        await (charged
          ? postHold(end, hold.id, [{ to, amount: charged }])
          : voidHold(end, hold.id));
        await poolSource.record(end, { ...use, amount: charged });
        return readAccount(end, pool.id);
      });
  });
}

async function sendCsv({ token }, body, save = true) {
  const url = `${server.url}${urlPathOf(calls.PEOPLE_IMPORT.path)}?save=${save}`;
  const reply = await fetch(url, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body,
  });
  return reply.json();
}

describe('joining', () => {
  test('expired, suspended and full licences each refuse, and a typed code is forgiven', async () => {
    const { corpId, code, change } = await found();
    const member = await server.addMember();
    for (const [to, state] of [
      [{ lastDay: dayIn(-1) }, 'expired'],
      [{ suspended: true }, 'suspended'],
      [{ seats: 1 }, 'full'],
    ]) {
      await change(to);
      expect(await member.call(calls.previewCode, { code })).toMatchObject({ state });
      await refused(member.call(calls.join, { corpId, code }), `licence_${state}`);
    }
    await change({});
    await refused(member.call(calls.join, { corpId }), 'invitation_not_found');
    await member.call(calls.join, { corpId, code: ` ${code.toLowerCase().replace('-', ' ')}` });
    expect(await seatOf(member)).toMatchObject({ corpId, corpRole: 'user', supervisor: null });
    await refused(change({ seats: 1 }), 'seats_in_use');
  });

  test('a licence ends with its last day in Bangkok', () => {
    const at = (time) => stateOf({ now: () => new Date(time) }, { lastDay: '2027-01-31' });
    expect([at('2027-01-31T16:59:59Z'), at('2027-01-31T17:00:00Z')]).toEqual(['active', 'expired']);
  });

  test('a code opens only its own corporate, until it is renewed', async () => {
    const ours = await found();
    const theirs = await found();
    const member = await server.addMember();
    await refused(member.call(calls.join, { ...theirs, code: ours.code }), 'invitation_not_found');
    await refused(ours.admin.call(calls.join, theirs), 'already_joined');
    await ours.admin.call(calls.renewCode, {});
    await refused(member.call(calls.join, ours), 'invitation_not_found');
  });

  test('leaving sheds no cap, and one who was removed needs a personal invitation', async () => {
    const { corpId, code, admin, hire } = await found();
    const member = await hire({ capHundredths: 70, corpRole: 'admin' });
    await member.call(calls.leave, {});
    await member.call(calls.join, { corpId, code });
    expect(await seatOf(member)).toMatchObject({ capHundredths: 70, corpRole: 'user' });
    await admin.call(calls.removePerson, { personId: member.id });
    await refused(member.call(calls.join, { corpId, code }), 'removed');
    await admin.call(calls.invite, { mobile: member.mobile, corpRole: 'user', capHundredths: 90 });
    expect((await server.lineMessagesOf(member.lineUserId)).join()).toContain('/ai/join_corporate');
    await member.call(calls.join, { corpId });
    expect(await seatOf(member)).toMatchObject({ capHundredths: 90 });
  });

  test('the last admin hands over before leaving or deleting the account', async () => {
    const { admin, hire, place } = await found();
    const heir = await hire({ supervisorId: admin.id });
    await refused(admin.call(calls.leave, {}), 'last_admin');
    await refused(place(admin, {}), 'last_admin');
    expect(await corporatePersonalData.blockers(db, admin.id)).toHaveLength(1);
    await place(heir, { corpRole: 'admin', supervisorId: admin.id });
    expect(await corporatePersonalData.blockers(db, admin.id)).toEqual([]);
    await db.transaction((tx) => corporatePersonalData.erase(tx, admin.id));
    expect(await seatOf(admin)).toBeNull();
    expect(await seatOf(heir)).toMatchObject({ corpRole: 'admin', supervisor: null });
  });

  test('a user, or another corporate’s admin, changes nothing', async () => {
    const { hire, admin } = await found();
    const other = await found();
    const user = await hire();
    const terms = {
      personId: user.id,
      mobile: '0811111111',
      corpRole: 'admin',
      supervisorId: null,
    };
    const input = { ...terms, capHundredths: 1, creditHundredths: 100, priceSatang: 150 };
    for (const name of [
      'getRoster',
      'getPool',
      'fundPool',
      'invite',
      'withdrawInvitation',
      'renewCode',
      'setDefaultCap',
      'updatePerson',
      'removePerson',
    ]) {
      await refused(user.call(calls[name], input), 'not_admin');
    }
    expect(await sendCsv(user, 'mobile\n0811111111')).toMatchObject({ code: 'not_admin' });
    await refused(other.admin.call(calls.updatePerson, input), 'person_not_found');
    await refused(other.admin.call(calls.removePerson, input), 'person_not_found');
    await refused(
      admin.call(calls.updatePerson, { ...input, supervisorId: other.admin.id }),
      'person_not_found',
    );
  });
});

describe('an import', () => {
  test('invites new people, changes the rest, and links a supervisor who joins later', async () => {
    const { corpId, admin, hire } = await found();
    const staying = await hire();
    const boss = await server.addMember({ firstNameEn: 'Boss' });
    const csv = `รายชื่อ\nเบอร์มือถือ;บทบาท;วงเงิน;หัวหน้า\n${staying.mobile.slice(1)};;๑๒;${boss.mobile}\n${boss.mobile};ผู้ดูแล;;`;
    expect((await sendCsv(admin, csv, false)).data).toMatchObject({
      added: 1,
      changed: 1,
      saved: false,
    });
    expect((await admin.call(calls.getRoster, {})).invitations).toEqual([]);
    expect((await sendCsv(admin, csv)).data).toMatchObject({ added: 1, changed: 1, saved: true });
    expect((await sendCsv(admin, csv)).data).toMatchObject({ added: 0, changed: 0, unchanged: 2 });
    await boss.call(calls.join, { corpId });
    expect(await seatOf(boss)).toMatchObject({ corpRole: 'admin', supervises: true });
    expect(await seatOf(staying)).toMatchObject({
      capHundredths: 1200,
      supervisor: { en: 'Boss Member' },
    });
  });

  test('names each problem and saves nothing', async () => {
    const { admin } = await found({ seats: 2 });
    const rows = [
      'mobile,role,supervisor',
      '0811111111,,',
      '0811111111,,',
      'abc,,',
      '0822222222,,0833333333',
      `${admin.mobile},user,`,
    ];
    const { problems } = (await sendCsv(admin, rows.join('\n'))).data;
    expect(problems.map(({ row, cause }) => row ?? cause.en)).toEqual([
      expect.stringContaining('no admin'),
      expect.stringContaining('needs 3 seats'),
      3,
      4,
      5,
    ]);
    expect((await admin.call(calls.getRoster, {})).invitations).toEqual([]);
  });
});

describe('the pool', () => {
  test('is funded once, at the price that was shown', async () => {
    const { admin } = await found();
    const order = { creditHundredths: 10_000, priceSatang: 15_000 };
    await refused(admin.call(calls.fundPool, { ...order, priceSatang: 10_000 }), 'price_changed');
    expect((await admin.call(calls.fundPool, order)).route).toMatch(/^\/credit_sof\?id=/);
    const { id } = await db.transaction(async (tx) =>
      payments.open(tx, poolSeller, await poolOrder(tx, admin.id, 10_000, 150), {
        source: 'promptpay',
      }),
    );
    expect(await admin.call(calls.getPool, {})).toMatchObject({ availableHundredths: 0 });
    await server.payOutside(admin, id, { callback: 'twice' });
    expect(await admin.call(calls.getPool, {})).toMatchObject({ availableHundredths: 10_000 });
  });

  test('a cap counts holds, gets back what is released, and starts again each month', async () => {
    const member = await (await found({ pool: 1000 })).hire({ capHundredths: 100 });
    const first = await startJob(member, 60);
    const second = await startJob(member, 40);
    expect(await startJob(member, 1)).toBeNull();
    await first(0);
    expect(await second(30)).toMatchObject({ balance: 970, held: 0 });
    expect(await seatOf(member)).toMatchObject({ usedHundredths: 30, allowanceHundredths: 70 });
    const next = startOfBangkokMonth(bangkokMonth(db.now(), 1));
    const allowanceAt = (at) => db.transaction((tx) => poolSource.allowance(tx.at(at), member.id));
    expect([await allowanceAt(addMs(next, -1)), await allowanceAt(next)]).toEqual([70, 100]);
  });

  test('suspension and removal end access at once, and a running job still settles', async () => {
    const { admin, hire, change } = await found({ pool: 1000 });
    const member = await hire({ capHundredths: 100 });
    const end = await startJob(member, 50);
    await change({ suspended: true });
    expect(await startJob(member, 1)).toBeNull();
    await change({});
    await admin.call(calls.removePerson, { personId: member.id });
    expect(await startJob(member, 1)).toBeNull();
    await end(20);
    const month = bangkokMonth(db.now());
    expect(await admin.call(calls.listUsage, { month })).toMatchObject([{ amountHundredths: 20 }]);
  });
});

test('use and check-ins show to oneself, one’s supervisor and admins only', async () => {
  const { admin, hire } = await found({ pool: 1000 });
  const boss = await hire();
  const report = await hire({ capHundredths: 100, supervisorId: boss.id }, { firstNameEn: '=Ann' });
  const other = await hire({ capHundredths: 100 });
  for (const [member, amount] of [
    [report, 30],
    [other, 10],
  ]) {
    await (
      await startJob(member, amount)
    )(amount);
    await member.call(calls.checkInOrOut, { ...HERE, direction: 'in' });
  }
  const month = bangkokMonth(db.now());
  const seenBy = async (viewer) => [
    (await viewer.call(calls.listUsage, { month })).map(({ memberId }) => memberId),
    (await viewer.call(calls.listChecks, { of: 'team' })).items.length,
  ];
  expect(await seenBy(admin)).toEqual([[report.id, other.id], 2]);
  expect(await seenBy(boss)).toEqual([[report.id], 1]);
  expect(await seenBy(other)).toEqual([[other.id], 0]);
  expect(await seenBy((await found()).admin)).toEqual([[], 0]);

  const { path } = await boss.call(calls.usageLink, { month, language: 'en' });
  const [, line, ...rest] = (await (await fetch(server.url + path)).text()).trim().split(/\r?\n/);
  expect([line.replaceAll('"', ''), rest]).toEqual([
    `${month},=${report.id},'=Ann Member,Chat,1,0.30`,
    [],
  ]);

  await refused(report.call(calls.checkInOrOut, { ...HERE, direction: 'in' }), 'already_in');
  await refused(boss.call(calls.checkInOrOut, { ...HERE, direction: 'out' }), 'not_in');
});

describe.runIf(hasPostgres())('races', () => {
  const race = (table, starts) =>
    pileUp(db, `lock table corporate.${table} in exclusive mode`, starts.length, () =>
      Promise.all(starts.map((start) => start().catch(({ code }) => code))),
    );
  const erase = ({ id }) =>
    db.transaction(async (tx) => {
      await lockMember(tx, id);
      await corporatePersonalData.erase(tx, id);
    });

  test('parallel jobs never pass a cap', async () => {
    const member = await (await found({ pool: 1000 })).hire({ capHundredths: 30 });
    const jobs = await race(
      'uses',
      Array.from({ length: 7 }, () => () => startJob(member, 10)),
    );
    expect(jobs.filter(Boolean)).toHaveLength(3);
    await Promise.all(jobs.filter(Boolean).map((end) => end(10)));
    expect(await seatOf(member)).toMatchObject({ usedHundredths: 30, allowanceHundredths: 0 });
  });

  test('parallel joins never pass the seats', async () => {
    const { corpId, code } = await found({ seats: 3 });
    const members = await Promise.all(Array.from({ length: 6 }, () => server.addMember()));
    const outcomes = await race(
      'people',
      members.map((member) => () => member.call(calls.join, { corpId, code })),
    );
    expect(outcomes.filter((outcome) => outcome === 'licence_full')).toHaveLength(4);
  });

  test('of two admins who go at once, one stays', async () => {
    const { admin, hire } = await found();
    const second = await hire({ corpRole: 'admin' });
    const outcomes = await race('people', [() => admin.call(calls.leave, {}), () => erase(second)]);
    expect(outcomes.filter((outcome) => outcome === 'last_admin')).toHaveLength(1);
  });
});
