import {
  approveOutflow,
  findMember,
  hashPassword,
  maskedName,
  setPassword,
  verifyPassword,
} from '@krapao/member/server';
import { addMs, bangkokDay, DAY_MS, HOUR_MS, MINUTE_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import * as auth from '../contract';
import {
  ANSWER,
  applicationOf,
  bootAuth,
  NEW_PIN,
  newCitizenId,
  newMobile,
  PASSWORD,
} from '../testing';

const server = await bootAuth();
afterAll(() => server.stop());
const { db } = server;

const outcomeOf = (attempt) =>
  attempt.then(
    () => 'ok',
    ({ code }) => code,
  );
const text = (guest, mobile) => guest.call(auth.requestMobileOtp, { mobile, language: 'en' });
const join = (visitor, change) =>
  outcomeOf(
    visitor.call(auth.register, { application: applicationOf(visitor, change), pinCode: NEW_PIN }),
  );

test('one caller gets codes for three numbers a day', async () => {
  const guest = server.guest();
  const ask = () => outcomeOf(text(guest, newMobile()));
  expect([await ask(), await ask(), await ask(), await ask()]).toEqual([
    'ok',
    'ok',
    'ok',
    'otp_too_many_numbers',
  ]);
  server.clock.advance(DAY_MS);
  expect(await ask()).toBe('ok');
});

test.each([
  ['a satellite', '+881612345678'],
  ['a country that is not listed', '+252612345678'],
])('no code goes to %s', async (_kind, mobile) => {
  expect(await outcomeOf(text(server.guest(), mobile))).toBe('otp_country_unsupported');
  expect(await server.smsOf(mobile)).toEqual([]);
});

test('a stranger’s wrong answers lock nobody else’s code', async () => {
  const stranger = server.guest();
  const mobile = newMobile();
  const { otpRef } = await text(stranger, mobile);
  const otpPin = (await server.otpOf(mobile)) === '000000' ? '000001' : '000000';
  for (let n = 0; n < 5; n++)
    await outcomeOf(stranger.call(auth.verifyMobileOtp, { mobile, otpRef, otpPin }));
  server.clock.advance(MINUTE_MS);
  expect(await outcomeOf(server.visitor(mobile))).toBe('ok');
  expect(await outcomeOf(text(stranger, mobile))).toBe('otp_locked');
});

test('a citizen id blocks a registration only once it is verified', async () => {
  const typed = newCitizenId();
  const proved = newCitizenId();
  await join(await server.visitor(), { identity: typed });
  expect(await join(await server.visitor(), { identity: typed })).toBe('ok');
  await server.addMember({ identity: { kind: 'citizen', number: proved } });
  expect(await join(await server.visitor(), { identity: proved })).toBe('citizen_id_mismatch');
});

test('a recycled number goes to its new holder after a day, and the account does not', async () => {
  const former = await server.addMember({ language: 'en' });
  const holder = await server.visitor(former.mobile);
  expect(
    (await holder.send('authentication/claimRecycledNumber', { mobileProof: holder.mobileProof }))
      .httpStatus,
  ).toBe(200);
  expect(await server.lineMessagesOf(former.lineUserId)).toEqual([
    expect.stringContaining('it has a new holder'),
  ]);
  expect(await join(holder)).not.toBe('ok');

  server.clock.advance(DAY_MS);
  await server.runSchedule('member.carry-out-recoveries');
  expect(await join(await server.visitor(former.mobile))).toBe('ok');
  expect((await findMember(db, { mobile: former.mobile })).id).not.toBe(former.id);
  expect(
    await outcomeOf(server.guest(former.lineUserId).call(auth.login, { pinCode: former.pin })),
  ).toBe('ok');
});

test('a name cannot carry a message, and real ones pass', async () => {
  const visitor = await server.visitor();
  const check = (firstNameEn) =>
    outcomeOf(
      visitor.call(auth.checkApplication, { application: applicationOf(visitor, { firstNameEn }) }),
    );
  for (const name of [
    'Your card is locked. Unlock it at',
    'Visit krapao-help.com',
    'Call us now or you will lose it',
  ])
    expect(await check(name), name).toBe('invalid_input');
  for (const name of ['Mohd. Ali', 'Mary-Jane', "D'Arcy", 'Maria de los Santos'])
    expect(await check(name), name).toBe('ok');

  await join(visitor, {
    firstNameEn: 'Unlock your card',
    firstNameTh: 'บัตรของคุณถูกระงับโปรดติดต่อกลับ',
  });
  const { th, en } = maskedName(await findMember(db, { lineUserId: visitor.lineUserId }));
  expect([th, en]).toEqual(['บัตรของคุณถูก… จ.', 'Unlock J.']);
});

test('a member is at least 13', async () => {
  const visitor = await server.visitor();
  const aged = (days) => join(visitor, { birthDate: bangkokDay(addMs(db.now(), -days * DAY_MS)) });
  expect([await aged(1), await aged(13 * 365), await aged(13 * 366)]).toEqual([
    'too_young',
    'too_young',
    'ok',
  ]);
});

test.each(['Password1', 'Qwerty123', 'Abcd1234'])(
  'the password %s is too common',
  async (password) => {
    expect(await join(await server.visitor(), { password })).toBe('password_common');
  },
);

test('a phone and a birthdate reset the PIN, and the cap holds until the password is shown', async () => {
  const member = await server.addMember({ password: PASSWORD });
  const thief = server.guest(member.lineUserId);
  const memberId = member.id;
  await server.passOtp(thief, member);
  await thief.call(auth.memberAnswer, { memberId, ...ANSWER });
  await thief.call(auth.resetNewPin, { memberId, pinCode: NEW_PIN });
  const take = (satang) =>
    outcomeOf(
      db.transaction((tx) => approveOutflow(tx, { memberId, kind: 'payment', debits: [], satang })),
    );

  server.clock.advance(25 * HOUR_MS);
  expect([await take(500_001), await take(500_000)]).toEqual(['cooling_off_limit', 'ok']);
  server.clock.advance(30 * DAY_MS);
  expect(await take(1)).toBe('cooling_off_limit');
  await verifyPassword(db, server.keys, memberId, PASSWORD);
  expect(await take(5_000_000)).toBe('ok');
});

test('a password that was set after the reset proves nothing', async () => {
  const member = await server.addMember();
  const thief = server.guest(member.lineUserId);
  const memberId = member.id;
  await server.passOtp(thief, member);
  await thief.call(auth.memberAnswer, { memberId, ...ANSWER });
  await thief.call(auth.resetNewPin, { memberId, pinCode: NEW_PIN });
  await db.transaction(async (tx) =>
    setPassword(tx, memberId, await hashPassword(server.keys, PASSWORD)),
  );
  server.clock.advance(25 * HOUR_MS);
  await verifyPassword(db, server.keys, memberId, PASSWORD);
  expect(
    await outcomeOf(
      db.transaction((tx) =>
        approveOutflow(tx, { memberId, kind: 'payment', debits: [], satang: 500_001 }),
      ),
    ),
  ).toBe('cooling_off_limit');
});

test('the security trail has each login, wrong PIN and move, with its LINE account and address', async () => {
  const member = await server.addMember({ password: PASSWORD });
  const owner = server.guest(member.lineUserId);
  await outcomeOf(owner.call(auth.login, { pinCode: '000001' }));
  await owner.call(auth.login, { pinCode: member.pin });
  const mover = await server.visitor(member.mobile);
  await mover.call(auth.moveMembership, { mobileProof: mover.mobileProof, password: PASSWORD });

  const trail = await db.query(
    `select kind, outcome, line_user_id, address from member.security_events where member_id = $1 order by id`,
    [member.id],
  );
  expect(trail.slice(0, 3).map(Object.values)).toEqual([
    ['pin_check', 'wrong', member.lineUserId, '127.0.0.1'],
    ['login', 'done', member.lineUserId, '127.0.0.1'],
    ['line_move', 'done', mover.lineUserId, '127.0.0.1'],
  ]);
  for (const change of [
    `update member.security_events set outcome = 'done'`,
    'delete from member.security_events',
  ])
    await expect(db.query(change)).rejects.toThrow(/append-only/);
});
