// @vitest-environment jsdom
import { verifyPassword } from '@krapao/member/server';
import { screen } from '@testing-library/react';
import { loseReplies } from '@krapao/testing/lose-replies';
import { afterAll, expect, test } from 'vitest';
import { changePassword } from '../../contract';
import { bootAuth, PASSWORD } from '../../testing';
import { openAuth } from '../../testing/screens';

const server = await bootAuth();
afterAll(() => server.stop());

const NEW = { 'New password': 'Battery staple 8', 'Confirm password': 'Battery staple 8' };

test('the rules show as they are met, and a wrong current password loses nothing', async () => {
  const member = await server.addMember({ password: PASSWORD });
  const { fill, press } = await openAuth(server, '/change_password', member);
  await fill({ 'New password': 'Ab' });
  expect(screen.getAllByLabelText('Met')).toHaveLength(2);
  await fill({ 'Current password': 'Not it 123', ...NEW });
  expect(screen.getAllByLabelText('Met')).toHaveLength(4);
  await press('Change password');
  await screen.findByText('Wrong password. Tries left: 4');

  await fill({ 'Current password': PASSWORD });
  loseReplies(changePassword);
  await press('Change password');
  expect(await screen.findByText('Your new password is set')).toBeVisible();
  await verifyPassword(server.db, server.keys, member.id, NEW['New password']);
});

test('a cleared password is set with the PIN and an OTP', async () => {
  const member = await server.addMember();
  const { fill, press, enterPin, enterOtp } = await openAuth(server, '/change_password', member);
  await fill(NEW);
  await press('Next');
  await enterPin('111112');
  await screen.findByText('Wrong PIN. Tries left: 4');
  await enterPin(member.pin);
  await enterOtp(member.mobile);
  expect(await screen.findByText('Your new password is set')).toBeVisible();
  await verifyPassword(server.db, server.keys, member.id, NEW['New password']);
});
