import { setFault } from '@krapao/http/stand-in';
import { getProfile } from '@krapao/member/contract';
import { requireMember, setMemberStatus, startSession } from '@krapao/member/server';
import { refused } from '@krapao/testing/refusals';
import { maskMobile, MINUTE_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import { login, memberAnswer, requestOtp, resetNewPin, verifyOtp } from '../../contract';
import { ANSWER, bootAuth, NEW_PIN } from '../../testing';

const server = await bootAuth();
afterAll(() => server.stop());

async function forgetful(overrides) {
  const member = await server.addMember({ language: 'en', ...overrides });
  const guest = server.guest(member.lineUserId);
  const memberId = member.id;
  return {
    member,
    guest,
    memberId,
    passOtp: (caller = guest) => server.passOtp(caller, member),
    answer: (given) => guest.call(memberAnswer, { memberId, ...ANSWER, ...given }),
    reset: (caller = guest, pinCode = NEW_PIN) => caller.call(resetNewPin, { memberId, pinCode }),
  };
}

test('the four calls, as they travel', async () => {
  const { member, guest, memberId } = await forgetful();
  const sent = await guest.send('member_bb/requestOtp', { memberId });
  expect(sent).toMatchObject({ status_code: '200', message: 'OTP Sent SUCCESS!!' });
  expect((await server.smsOf(member.mobile))[0]).toContain(sent.OTP_ref);

  const otp = { memberId, mobile: maskMobile(member.mobile), otpRef: sent.OTP_ref };
  const otpPin = await server.otpOf(member.mobile);
  const verify = (given) => guest.send('member_bb/verifyOtp', { ...otp, otpPin, ...given });
  expect((await verify({ otpPin: otpPin === '000000' ? '000001' : '000000' })).message).toBe(
    'Code is invalid.',
  );
  expect((await verify({ mobile: 'xxxxxxxxxx' })).code).toBe('mobile_invalid');
  expect(await verify()).toMatchObject({ status_code: '200', message: 'verify otp success' });
  expect((await verify()).message).toBe('Token is expire.');

  expect((await guest.send('member_bb/memberAnswer', { memberId, ...ANSWER })).status_code).toBe(
    '200',
  );
  expect(await guest.send('member_bb/resetNewPin', { memberId, pinCode: NEW_PIN })).toMatchObject({
    status_code: '200',
    message: 'reset pin success',
  });

  await refused(member.call(getProfile, {}), 'session_expired');
  await refused(guest.call(login, { pinCode: member.pin }), 'pin_wrong');
  await guest.call(login, { pinCode: NEW_PIN });
  expect((await requireMember(server.db, memberId)).coolingOffUntil).toBeInstanceOf(Date);
  expect(await server.lineMessagesOf(member.lineUserId)).toEqual([
    expect.stringContaining('Your PIN was reset'),
  ]);
});

test('no step can be skipped or repeated, and a weak PIN uses up nothing', async () => {
  const { guest, passOtp, answer, reset } = await forgetful();
  await refused(answer(), 'step_out_of_order');
  await refused(reset(), 'step_out_of_order');
  await passOtp();
  await refused(reset(), 'step_out_of_order');
  await answer();
  await refused(answer(), 'step_out_of_order');
  await refused(reset(guest, '654321'), 'pin_too_weak');
  await reset();
  await refused(reset(), 'step_out_of_order');
  await refused(answer(), 'step_out_of_order');
});

test('each step lasts 10 minutes, and is then pruned', async () => {
  const { memberId, passOtp, answer, reset } = await forgetful();
  await passOtp();
  server.clock.advance(10 * MINUTE_MS);
  await refused(answer(), 'step_out_of_order');
  await passOtp();
  await answer();
  server.clock.advance(10 * MINUTE_MS);
  await refused(reset(), 'step_out_of_order');
  await server.runSchedule('auth.prune-pin-resets');
  expect(
    await server.db.query('select from auth.pin_resets where member_id = $1', [memberId]),
  ).toEqual([]);
});

test('no other caller can go on with a reset, not even the member’s own session', async () => {
  const { member, guest, memberId, passOtp, answer, reset } = await forgetful();
  const { OTP_ref: otpRef } = await guest.call(requestOtp, { memberId });
  const otp = {
    memberId,
    mobile: member.mobile,
    otpRef,
    otpPin: await server.otpOf(member.mobile),
  };
  await refused(member.call(verifyOtp, otp), 'otp_invalid');
  await passOtp();
  await refused(member.call(memberAnswer, { memberId, ...ANSWER }), 'step_out_of_order');
  await answer();
  await refused(reset(member), 'step_out_of_order');

  for (const other of [server.guest(), await server.addMember()]) {
    await refused(other.call(requestOtp, { memberId }), 'forbidden');
    await refused(other.call(verifyOtp, otp), 'forbidden');
    await refused(other.call(memberAnswer, { memberId, ...ANSWER }), 'forbidden');
    await refused(reset(other), 'forbidden');
  }
  await reset();
});

test('with a session the OTP is enough, and only that session stays', async () => {
  const { member, passOtp, answer, reset } = await forgetful();
  const token = await startSession(server.db, member.id);
  const other = { call: (call, input) => server.call(call, input, { token }) };
  await passOtp();
  await answer();
  await passOtp(member);
  await refused(reset(other), 'step_out_of_order');
  await reset(member);

  await member.call(getProfile, {});
  await refused(other.call(getProfile, {}), 'session_expired');
  await refused(reset(), 'step_out_of_order');
});

test.each([
  { birthDateLocal: '25330202' },
  { birthDateLocal: '19900201' },
  { birthDateLocal: '25330000' },
  { gender: 'M' },
])('the wrong answer %j travels as 301', async (wrong) => {
  const { guest, memberId, passOtp } = await forgetful();
  await passOtp();
  expect(await guest.send(memberAnswer.path, { memberId, ...ANSWER, ...wrong })).toMatchObject({
    httpStatus: 200,
    status_code: '301',
    message: 'answer not correct',
  });
});

test('a wrong answer locks for 30 minutes, across a restart, and no OTP is spent meanwhile', async () => {
  const { passOtp, answer, reset } = await forgetful();
  await passOtp();
  await refused(answer({ gender: 'M' }), 'answer_not_correct');
  await refused(reset(), 'step_out_of_order');
  await server.restart();
  server.clock.advance(28 * MINUTE_MS);
  await server.runSchedule('auth.prune-pin-resets');
  await refused(passOtp(), 'answer_locked');
  await expect(answer()).rejects.toMatchObject({
    status: 301,
    message: 'record is within 30 minutes',
  });
  server.clock.advance(2 * MINUTE_MS);
  await passOtp();
  await answer();
});

test.each([
  ['1947', '24900000'],
  ['1947', '24900101'],
  ['1947-05', '24900500'],
])('a member born in %s can answer %s', async (birthDate, birthDateLocal) => {
  const { passOtp, answer } = await forgetful({ birthDate });
  await passOtp();
  expect(await answer({ birthDateLocal })).toEqual({});
});

test('a reset does not get round a lock by staff', async () => {
  const { memberId, passOtp, answer, reset } = await forgetful();
  await passOtp();
  await answer();
  await server.db.transaction((tx) => setMemberStatus(tx, memberId, 'locked'));
  await refused(reset(), 'account_locked');
  await refused(passOtp(), 'account_locked');
});

test('an SMS outage says so, and uses up neither a send nor the code already sent', async () => {
  const { member, guest, memberId } = await forgetful();
  const { OTP_ref: otpRef } = await guest.call(requestOtp, { memberId });
  server.clock.advance(MINUTE_MS);
  await setFault(server.db, 'sms', 'failing');
  for (let count = 0; count < 11; count++)
    await expect(guest.call(requestOtp, { memberId })).rejects.toMatchObject({
      message: 'OTP send failed',
    });
  await setFault(server.db, 'sms', 'none');
  server.logs.length = 0;

  await guest.call(verifyOtp, {
    memberId,
    mobile: member.mobile,
    otpRef,
    otpPin: await server.otpOf(member.mobile),
  });
  expect(await guest.call(requestOtp, { memberId })).toHaveProperty('OTP_ref');
});
