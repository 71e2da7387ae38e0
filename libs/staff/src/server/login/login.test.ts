import { appSettings } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { HOUR_MS, MINUTE_MS } from '@krapao/thai';
import { URI } from 'otpauth';
import { afterAll, expect, test } from 'vitest';
import { createAdmin, demoStaffLogins, staffModule } from '..';
import * as calls from '../../contract';
import { addStaff } from '../../testing';
import { totpCode } from './totp';

const server = await bootServer({ modules: (platform) => [staffModule(platform, () => [])] });
afterAll(() => server.stop());

const tryLogin = (who, typed = {}) =>
  server.send(calls.staffLogin.path, {
    username: who.username,
    password: who.password,
    code: who.code(),
    ...typed,
  });
const statusOf = async (token) => (await server.send(calls.getMe.path, {}, { token })).httpStatus;
const makeAdmin = (username, another) =>
  server.db.transaction((tx) =>
    createAdmin(tx, server.keys, { username, name: username, another }),
  );

test('the first admin logs in with what was printed, stays an admin, and a third must be meant', async () => {
  const { password, totpUri } = await makeAdmin('first', false);
  const code = URI.parse(totpUri).generate({ timestamp: server.clock.now().getTime() });
  const { token } = await server.call(calls.staffLogin, { username: 'first', password, code });
  const { id: staffId, roles } = await server.call(calls.getMe, {}, { token });
  expect(roles).toEqual(['admin']);

  // Someone who is only invited cannot log in, so they do not count.
  await server.call(calls.inviteStaff, { username: 'later', name: 'L', roles }, { token });
  await expect(
    server.call(calls.editStaff, { staffId, name: 'F', roles: ['kyc'] }, { token }),
  ).rejects.toMatchObject({ code: 'last_admin' });
  await expect(
    server.call(calls.setStaffEnabled, { staffId, enabled: false }, { token }),
  ).rejects.toMatchObject({ code: 'own_account' });

  expect(await makeAdmin('second', false)).not.toBeNull();
  expect(await makeAdmin('spare', false)).toBeNull();
  expect(await makeAdmin('spare', true)).not.toBeNull();
});

test('a login works as people type it, also in maintenance, and its code only once', async () => {
  const who = await addStaff(server, 'support');
  const code = who.code().replace(/\d/g, (digit) => '๐๑๒๓๔๕๖๗๘๙'[digit]);
  const typed = {
    username: ` ${who.username.toUpperCase()} `,
    code: `${code.slice(0, 3)} ${code.slice(3)}`,
  };
  await server.set(appSettings.maintenance, true);
  const { data } = await tryLogin(who, typed);
  expect(await statusOf(data.token)).toBe(200);
  await server.set(appSettings.maintenance, false);

  expect((await tryLogin(who, typed)).code).toBe('login_failed');
  server.clock.advance(30_000);
  expect((await tryLogin(who)).httpStatus).toBe(200);
});

test('every failure reads the same, and five lock the account for 30 minutes', async () => {
  const who = await addStaff(server, 'kyc');
  const admin = await addStaff(server, 'admin');
  const stale = who.code();
  server.clock.advance(2 * MINUTE_MS);
  const refusal = await tryLogin(who, { username: 'nobody' });
  expect(refusal.httpStatus).toBe(403);
  for (const typed of [
    { password: 'x' },
    { password: '' },
    { code: stale },
    { code: 'x' },
    { code: '' },
  ]) {
    expect(await tryLogin(who, typed)).toEqual(refusal);
  }
  expect(await tryLogin(who)).toEqual(refusal);
  expect((await admin.call(calls.listAlerts, {})).items[0].subject).toBe(`staff:${who.username}`);

  server.clock.advance(30 * MINUTE_MS);
  expect(await tryLogin(who, { password: 'x' })).toEqual(refusal);
  expect((await tryLogin(who)).httpStatus).toBe(200);
});

test('someone who knows only the username locks nobody out', async () => {
  const who = await addStaff(server, 'kyc');
  for (let n = 0; n < 6; n++)
    expect((await tryLogin(who, { password: 'x', code: '000000' })).code).toBe('login_failed');
  expect((await tryLogin(who)).httpStatus).toBe(200);
});

test('guesses with both factors wrong are logged, told of and then cut off', async () => {
  server.clock.advance(HOUR_MS);
  const who = await addStaff(server, 'kyc');
  const admin = await addStaff(server, 'admin');
  const guess = async () => (await tryLogin(who, { password: 'x', code: '000000' })).code;
  for (let n = 0; n < 10; n++) expect(await guess()).toBe('login_failed');
  expect(await guess()).toBe('rate_limited');

  const { items } = await admin.call(calls.listAudit, { search: `staff:${who.username}` });
  expect(items.filter(({ action }) => action === 'staff.login-guess')).toHaveLength(10);
  expect(items[0].details).toEqual({ address: '127.0.0.1' });
  expect((await admin.call(calls.listAlerts, {})).items[0].text.en).toMatch(/is guessing/);
  server.clock.advance(30 * MINUTE_MS);
  expect((await tryLogin(who)).httpStatus).toBe(200);
});

test('no secret is stored or logged as it is', async () => {
  const { password, totpUri } = await makeAdmin('third', true);
  const totpKey = URI.parse(totpUri).secret.base32;
  const code = totpCode(totpKey, server.clock.now());
  const { token } = await server.call(calls.staffLogin, { username: 'third', password, code });
  const tables = ['accounts', 'sessions', 'audit_log'].map((name) =>
    server.db.query(`select * from staff.${name}`),
  );
  const stored = JSON.stringify([await Promise.all(tables), server.logs]);
  expect(stored).toContain('$argon2id$');
  for (const secret of [password, totpKey, token]) expect(stored).not.toContain(secret);
});

test('a session ends on logout, after 30 idle minutes, and after 12 hours', async () => {
  const [out, idle, busy] = await Promise.all([1, 2, 3].map(() => addStaff(server, 'shop')));
  await out.call(calls.staffLogout, {});
  expect(await statusOf(out.token)).toBe(401);
  for (let spent = 0; spent < 12 * HOUR_MS; spent += 20 * MINUTE_MS) {
    expect(await statusOf(busy.token)).toBe(200);
    if (spent === 40 * MINUTE_MS) expect(await statusOf(idle.token)).toBe(401);
    server.clock.advance(20 * MINUTE_MS);
  }
  expect(await statusOf(busy.token)).toBe(401);
});

test('changing a password needs the old one, and ends the other sessions', async () => {
  const who = await addStaff(server, 'support');
  const other = (await tryLogin(who)).data.token;
  const newPassword = 'รหัสผ่านใหม่ที่ยาวพอ';
  await expect(
    who.call(calls.changeStaffPassword, { password: 'wrong', newPassword }),
  ).rejects.toMatchObject({ code: 'password_wrong' });
  await expect(
    who.call(calls.changeStaffPassword, { password: who.password, newPassword: 'aaaaaaaaaaaa' }),
  ).rejects.toMatchObject({ code: 'password_common' });
  await who.call(calls.changeStaffPassword, { password: who.password, newPassword });
  expect([await statusOf(who.token), await statusOf(other)]).toEqual([200, 401]);
  server.clock.advance(30_000);
  expect((await tryLogin(who, { password: newPassword })).httpStatus).toBe(200);
});

test('the demo’s logins do not exist without demo data', async () => {
  const [login] = demoStaffLogins(server.clock.now());
  expect((await server.send(calls.staffLogin.path, login)).code).toBe('login_failed');
});
