import { getProfile } from '@krapao/member/contract';
import { startSession, verifyPassword } from '@krapao/member/server';
import { refused } from '@krapao/testing/refusals';
import { afterAll, expect, test } from 'vitest';
import { changePassword, requestPasswordOtp, setMissingPassword } from '../../contract';
import { bootAuth, PASSWORD } from '../../testing';

const server = await bootAuth();
afterAll(() => server.stop());

const newPassword = 'Battery staple 8';

test('a change needs the current password, ends other sessions and is announced', async () => {
  const member = await server.addMember({ password: PASSWORD, language: 'en' });
  const token = await startSession(server.db, member.id);
  const change = (currentPassword, newPassword) =>
    member.call(changePassword, { currentPassword, newPassword });
  await refused(change('Not it 123', newPassword), 'password_wrong');
  await refused(change(PASSWORD, 'Sh0rt'), 'password_weak');
  await refused(change(PASSWORD, PASSWORD), 'password_unchanged');
  await refused(member.call(requestPasswordOtp, { pinCode: member.pin }), 'password_already_set');
  await change(PASSWORD, newPassword);

  await verifyPassword(server.db, server.keys, member.id, newPassword);
  await refused(server.call(getProfile, {}, { token }), 'session_expired');
  await member.call(getProfile, {});
  expect(await server.lineMessagesOf(member.lineUserId)).toEqual([
    expect.stringContaining('password was changed'),
  ]);
});

test('a cleared password is set by PIN and OTP, from one session, once', async () => {
  const member = await server.addMember();
  await refused(member.call(requestPasswordOtp, { pinCode: '111112' }), 'pin_wrong');
  expect(await server.smsOf(member.mobile)).toEqual([]);

  const { otpRef } = await member.call(requestPasswordOtp, { pinCode: member.pin });
  const input = { otpRef, otpPin: await server.otpOf(member.mobile), newPassword };
  const token = await startSession(server.db, member.id);
  await refused(server.call(setMissingPassword, input, { token }), 'otp_invalid');
  await refused(
    member.call(setMissingPassword, { ...input, newPassword: 'weak' }),
    'password_weak',
  );
  await member.call(setMissingPassword, input);
  await verifyPassword(server.db, server.keys, member.id, newPassword);
  await refused(member.call(setMissingPassword, input), 'password_already_set');
});
