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
      await run(
        'history',
        `${file}\n0900005003;1/1/2567;bonus;1\n900000001;1/1/2567;bonus;-1\n900000001;1/1/2567;bonus;1-`,
      ),
    ),
  ).toEqual([
    expect.stringMatching(/^6: No imported member/),
    expect.stringMatching(/^7: .*cannot be negative/),
    expect.stringMatching(/^8: .*cannot be negative/),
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

test('a corrected file changes an unclaimed member, and names what a claimed one keeps', async () => {
  const file = oldMembersFile(3, 10_000);
  await run('members', file);
  const claimed = await find('0900010001');
  await db.query(`update member.members set line_user_id = 'claimer' where id = $1`, [claimed.id]);

  const corrected = file.replaceAll('1985-04-13', '1958-04-13').replace('0900010002', '0900010009');
  const { remarks, ...report } = await run('members', corrected, true);
  expect(report).toEqual(counts(0, 2, 1));
  expect(remarks.map(({ kind, text }) => [kind, text.en])).toEqual([
    ['change', 'birth date: 1985-04-13 → 1958-04-13'],
    ['kept', expect.stringMatching(/cannot change: birth date\.$/)],
    ['change', 'mobile: 0900010002 → 0900010009; birth date: 1985-04-13 → 1958-04-13'],
  ]);

  await run('members', corrected);
  const members = await Promise.all(['0900010000', '0900010001', '0900010009'].map(find));
  expect(members.map(({ birthDate }) => birthDate)).toEqual([
    '1958-04-13',
    '1985-04-13',
    '1958-04-13',
  ]);
  expect(await run('members', corrected)).toEqual(counts(0, 0, 3));
});

test('a mistyped identity number is corrected, but another person cannot take the row', async () => {
  const file = oldMembersFile(1, 11_000);
  await run('members', file);
  const numberIn = (text) => text.split('\n')[1].split(',')[1];
  const number = numberIn(oldMembersFile(1, 11_001));
  const corrected = file.replace(numberIn(file), number);
  expect(causesOf(await run('members', corrected.replace('Old', 'Other')))).toEqual([
    expect.stringMatching(/^2: A member with other details/),
  ]);
  expect(await run('members', corrected)).toEqual(counts(0, 1, 0));
  expect(revealIdentity(keys, await find('0900011000')).number).toBe(number);
});

test('a recommender can be added later, unless that closes a circle through earlier members', async () => {
  const file = oldMembersFile(2, 12_000);
  await run('members', file);
  const [header, first] = file.split('\n');
  const recommendedBy = (mobile) => `${header}\n${first.replace(',,1250', `,${mobile},1250`)}`;
  expect(causesOf(await run('members', recommendedBy('0900012001')))).toEqual([
    expect.stringMatching(/^2: .*circle/),
  ]);
  expect(await run('members', recommendedBy('0900011000'))).toEqual(counts(0, 1, 0));
  expect((await find('0900012000')).recommenderId).toBe((await find('0900011000')).id);
});

test('a correction needs a second admin, whose approval serves for one reading of the file', async () => {
  const asker = await addStaff(server, 'admin');
  const approver = await addStaff(server, 'admin');
  const file = oldMembersFile(1, 13_000);
  await run('members', file);
  const send = async (query = '') => {
    const headers = { authorization: `Bearer ${asker.token}` };
    const url = `${server.url}/api/v1/${OLD_MEMBERS.path}?save=true&${query}`;
    const body = file.replace('0900013000', '0900013001');
    return (await (await fetch(url, { method: 'POST', headers, body })).json()).data;
  };
  expect((await send()).note.en).toContain('Correct the details of 1 member');
  await approveLatest(approver);
  expect(await send('columns=C:lastNameEn,D:firstNameEn')).toMatchObject({
    saved: false,
    awaitsApproval: true,
  });
  expect(await send()).toMatchObject({ saved: true, changed: 1 });
});

test('a database’s export is read, under the headers that our screens use', async () => {
  const file = [
    'Mobile number,เลขที่หนังสือเดินทาง,Citizen ID,First name in English,Surname,Gender,Date of birth,register date,points,สัญชาติ,Email,Referrer mobile',
    '0890000301,NULL,1000000000050,Somsri,Null,F,1985-03-04,2021-06-07T10:00:00+07:00,5.0000,ไทย,NULL,-',
    '0890000302,AB123456,-,John,Smith,M,1980-01-02,2021-06-07 10.30 น.,-,British,-,0890000301',
  ].join('\n');
  expect(await run('members', file)).toEqual(counts(2, 0, 0));
  const thai = await find('0890000301');
  const briton = await find('0890000302');
  expect(thai).toMatchObject({ nationality: 'TH', email: null, lastNameEn: 'Null' });
  expect(thai.registeredAt).toEqual(new Date('2021-06-07T00:00:00+07:00'));
  expect(briton).toMatchObject({ nationality: 'GB', recommenderId: thai.id });
  expect([granted.get(thai.id), granted.get(briton.id)]).toEqual([500, 0]);
});
