import { getProfile } from '@krapao/member/contract';
import { requireMember, verifyPassword } from '@krapao/member/server';
import { refused } from '@krapao/testing/refusals';
import { afterAll, expect, test } from 'vitest';
import { login, moveMembership, moveWithNewPassword } from '../../contract';
import { bootAuth, PASSWORD } from '../../testing';

const server = await bootAuth();
afterAll(() => server.stop());

const move = ({ call, mobileProof }, password = PASSWORD) =>
  call(moveMembership, { mobileProof, password });
const moveByPin = ({ call, mobileProof }, pinCode) =>
  call(moveWithNewPassword, { mobileProof, pinCode, newPassword: PASSWORD });

test('a move ends sessions, starts the cooling-off, and tells and shuts out the old account', async () => {
  const member = await server.addMember({ password: PASSWORD, language: 'en' });
  const visitor = await server.visitor(member.mobile);
  await refused(move(visitor, 'Not it 123'), 'password_wrong');
  await refused(moveByPin(visitor, member.pin), 'password_already_set');
  await move(visitor);

  await refused(member.call(getProfile, {}), 'session_expired');
  await refused(
    server.guest(member.lineUserId).call(login, { pinCode: member.pin }),
    'member_not_found',
  );
  expect(await visitor.call(login, { pinCode: member.pin })).toHaveProperty('token');
  expect((await requireMember(server.db, member.id)).coolingOffUntil).toBeInstanceOf(Date);
  expect(await server.lineMessagesOf(member.lineUserId)).toEqual([
    expect.stringContaining('moved to another LINE account'),
  ]);
});

test('the password is of no use without the OTP of the member’s own number', async () => {
  const member = await server.addMember({ password: PASSWORD });
  await refused(move(await server.visitor()), 'not_a_member');
  const { mobileProof } = await server.visitor(member.mobile);
  await refused(move({ ...server.guest(), mobileProof }), 'mobile_proof_expired');
});

test('a locked member cannot move, and an old one claims instead', async () => {
  const locked = await server.addMember({ password: PASSWORD, status: 'locked' });
  await refused(move(await server.visitor(locked.mobile)), 'account_locked');
  const old = await server.addOldMember({ password: PASSWORD });
  await refused(move(await server.visitor(old.mobile)), 'old_member');
});

test('with the password cleared, the PIN takes its place and a new one is set', async () => {
  const member = await server.addMember();
  const visitor = await server.visitor(member.mobile);
  expect(visitor.hasPassword).toBe(false);
  await refused(move(visitor, ''), 'password_reset_required');
  await refused(moveByPin(visitor, '111112'), 'pin_wrong');
  await moveByPin(visitor, member.pin);
  expect((await requireMember(server.db, member.id)).lineUserId).toBe(visitor.lineUserId);
  await verifyPassword(server.db, server.keys, member.id, PASSWORD);
});
