import { createHash } from 'node:crypto';
import { findMember, revealIdentity } from '@krapao/member/server';
import { listApprovals } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { bootWithPayments } from '@krapao/payments/testing';
import { afterAll, expect, test } from 'vitest';
import { oldSystemModule, runImport } from '.';
import { OLD_MEMBERS } from '../contract';
import { oldMembersFile } from '../testing';

const granted = new Map();
const history = new Map();
const oldPoints = {
  importedPoints: async (_tx, ids) => new Map([...granted].filter(([id]) => ids.includes(id))),
  async grantOldPoints(_tx, balances) {
    for (const { memberId, points } of balances) {
      if (granted.has(memberId)) throw new Error(`${memberId} was imported twice`);
      granted.set(memberId, points);
    }
  },
  countNewHistory: async (_tx, rows) =>
    rows.filter((row) => !history.has(JSON.stringify(row))).length,
  async addHistory(_tx, rows) {
    for (const row of rows) history.set(JSON.stringify(row), row);
  },
};

const server = await bootWithPayments({
  modules: (platform) => [oldSystemModule(platform, oldPoints)],
});
afterAll(() => server.stop());
const { db, keys } = server;

const run = (kind, file, dryRun = false) =>
  runImport({ keys, oldPoints }, kind, { db, bytes: Buffer.from(file), dryRun, caller: null });
const causesOf = ({ problems }) => problems.map(({ row, cause }) => `${row}: ${cause.en}`).sort();
const counts = (added, changed, unchanged) =>
  expect.objectContaining({ added, changed, unchanged, problems: [] });
const find = (mobile) => findMember(db, { mobile });

test('a dry run saves nothing, and a file saved another way adds nothing more', async () => {
  const file = oldMembersFile(1_100);
  expect(await run('members', file, true)).toEqual(counts(1_100, 0, 0));
  expect(await find('0900000001')).toBeUndefined();
  expect(await run('members', file)).toEqual(counts(1_100, 0, 0));

  const first = await find('0900000001');
  const second = await find('0900000002');
  expect(second).toMatchObject({
    lineUserId: null,
    firstNameTh: 'สมาชิก',
    recommenderId: first.id,
    birthDate: '1985-04-13',
  });
  expect(second.registeredAt.toISOString()).toBe('2023-03-19T17:00:00.000Z');
  expect(revealIdentity(keys, second).number).toBe(file.split('\n')[2].split(',')[1]);

  const resaved = `รายชื่อ\r\n\r\n${file.replaceAll(',', '\t').replace(/^0/gm, '').replaceAll('1250.50', '฿1,250.5')}`;
  expect(await run('members', Buffer.from(`\uFEFF${resaved}`, 'utf16le'))).toEqual(
    counts(0, 0, 1_100),
  );
  expect([...granted.values()]).toEqual(Array(1_100).fill(125_050));
});

test('each bad row is named, and then nothing is saved', async () => {
  const [header, ...rows] = oldMembersFile(6, 5_000).split('\n');
  await server.addMember({ mobile: '0900005003' });
  const file = [
    header,
    rows[0],
    rows[0],
    rows[2].replace(/,31\d+/, ','),
    rows[3],
    rows[4].replace('2023-03-20', '2199-01-01'),
    oldMembersFile(1).split('\n')[1].replace('1250.50', '9'),
  ].join('\n');
  expect(causesOf(await run('members', file))).toEqual([
    expect.stringMatching(/^3: Row 2 has the same/),
    expect.stringMatching(/^4: A Thai needs a citizen id/),
    expect.stringMatching(/^5: A member with other details/),
    expect.stringMatching(/^6: A date is in the future/),
    expect.stringMatching(/^7: Already imported with 1,250.50/),
  ]);
  expect(await find('0900005000')).toBeUndefined();
});

test('recommenders must exist, have room, and not go round in a circle', async () => {
  const withRecommenders = (...mobiles) =>
    oldMembersFile(mobiles.length, 6_000)
      .split('\n')
      .map((line, at) => (at ? line.replace(/\d*(?=,1250)/, mobiles[at - 1]) : line))
      .join('\n');
  expect(
    causesOf(await run('members', withRecommenders('0900006001', '0900006000', '0811111111'))),
  ).toEqual([
    expect.stringMatching(/^2: .*circle/),
    expect.stringMatching(/^3: .*circle/),
    expect.stringMatching(/^4: .*neither/),
  ]);
  // The first imported member has five friends already.
  expect(causesOf(await run('members', withRecommenders(...Array(6).fill('0900000001'))))).toEqual([
    expect.stringMatching(/^7: .*more than 10/),
  ]);
});

test('someone who registered first gets their old points', async () => {
  const file = oldMembersFile(1, 7_000);
  const [mobile, number] = file.split('\n')[1].split(',');
  const { id } = await server.addMember({
    mobile,
    identity: { kind: 'citizen', number },
    birthDate: '1985-04-13',
  });
  expect(await run('members', file)).toEqual(counts(0, 1, 0));

  expect(granted.get(id)).toBe(125_050);
});

test('history is read with its signs and with rows that are alike, and only once', async () => {
  const file = [
    'เบอร์โทร;วันที่;ประเภท;พอยต์;หมายเหตุ',
    '900000001;15/06/2567;จ่ายบิล;-120;ค่าไฟ',
    '900000001;15/06/2567;Mobile top-up;50;',
    '900000001;15/06/2567;mobile_top_up;(50);',
    '900000001;1 ม.ค. 2567;โบนัส;1,000;',
  ].join('\n');
  expect([await run('history', file), await run('history', file)]).toEqual([
    counts(4, 0, 0),
    counts(0, 0, 4),
  ]);
  expect(
    causesOf(
      await run('history', `${file}\n0900005003;1/1/2567;bonus;1\n900000001;1/1/2567;bonus;-1`),
    ),
  ).toEqual([
    expect.stringMatching(/^6: No imported member/),
    expect.stringMatching(/^7: .*cannot be negative/),
  ]);

  const { id } = await find('0900000001');
  const at = new Date('2024-06-14T17:00:00Z');
  expect([...history.values()]).toMatchObject([
    { memberId: id, at, type: 'bill_payment', amount: -12_000, note: 'ค่าไฟ', repeat: 0 },
    { memberId: id, at, type: 'mobile_top_up', amount: -5_000, note: '', repeat: 0 },
    { memberId: id, at, type: 'mobile_top_up', amount: -5_000, note: '', repeat: 1 },
    { memberId: id, type: 'bonus', amount: 100_000 },
  ]);
});

test('a file is saved only once a second admin has approved its total and hash', async () => {
  const asker = await addStaff(server, 'admin');
  const approver = await addStaff(server, 'admin');
  const file = oldMembersFile(2, 8_000);
  const send = async ({ token }, body = file) => {
    const headers = { authorization: `Bearer ${token}` };
    const url = `${server.url}/api/v1/${OLD_MEMBERS.path}?save=true`;
    return (await fetch(url, { method: 'POST', headers, body })).json();
  };
  expect((await send(await addStaff(server, 'finance'))).code).toBe('forbidden');
  expect((await send(asker)).data).toMatchObject({ saved: false, awaitsApproval: true });
  expect(await find('0900008000')).toBeUndefined();
  const [{ summary }] = (await approver.call(listApprovals, {})).items;
  expect(summary.en).toContain('2,501.00 points');
  expect(summary.en).toContain(createHash('sha256').update(file).digest('hex'));

  await approveLatest(approver);
  expect((await send(asker, file.replace('1250.50', '10000000'))).data.saved).toBe(false);
  expect((await send(asker)).data).toMatchObject({ saved: true, added: 2 });
  const audited = `select from staff.audit_log where action = 'old.import' and staff_id = $1`;
  expect(await db.query(audited, [asker.id])).toHaveLength(1);
});

test('a stranger who typed a citizen id first fails no import, and gets none of its points', async () => {
  const file = oldMembersFile(1, 9_000);
  const [mobile, number] = file.split('\n')[1].split(',');
  const squatter = await server.addMember({
    tier: 'unverified',
    identity: { kind: 'citizen', number },
  });
  expect(await run('members', file)).toEqual(counts(1, 0, 0));
  expect((await find(mobile)).id).not.toBe(squatter.id);
  expect(granted.has(squatter.id)).toBe(false);
});
