// @vitest-environment jsdom
import { hasSession } from '@krapao/api-client';
import { getProfile } from '@krapao/member/contract';
import { setMemberStatus, unblockSecrets } from '@krapao/member/server';
import { localeProblems } from '@krapao/testing';
import { MINUTE_MS } from '@krapao/thai';
import { screen } from '@testing-library/react';
import { loseReplies } from '@krapao/testing/lose-replies';
import { afterAll, expect, test } from 'vitest';
import { authErrors, login, logout, moveMembership } from '../../contract';
import { bootAuth, newMobile, PASSWORD } from '../../testing';
import { openAuth } from '../../testing/screens';
import en from '../locales/en.json';
import th from '../locales/th.json';
import { useJoining } from '../store';

const server = await bootAuth();
afterAll(() => server.stop());

const open = (route, { lineUserId }, language) => openAuth(server, route, { lineUserId, language });
const guessWrong = async ({ lineUserId }, count) => {
  for (let tried = 0; tried < count; tried++)
    await server.guest(lineUserId).send(login.path, { pinCode: '111112' });
};

test('a wrong PIN says what is left, and the right one leads to the page first asked for', async () => {
  const member = await server.addMember();
  const { enterPin } = await open('/wanted?id=7', member);
  await enterPin('111112');
  expect(await screen.findByText('Wrong PIN. Tries left: 4')).toBeVisible();
  expect(hasSession()).toBe(false);

  await enterPin(member.pin);
  expect(await screen.findByText('The wanted page')).toBeVisible();
  expect(location.search).toBe('?id=7');
});

test('an unbound LINE account is offered registration, in Thai, and its invitation is kept', async () => {
  await open('/login?promo=abc234', server.guest(), 'th');
  expect(await screen.findByRole('link', { name: 'สมัครสมาชิก' })).toHaveAttribute(
    'href',
    '/register_main',
  );
  expect(useJoining.getState().promotionCode).toBe('ABC234');
});

test('the fifth wrong PIN leads to a countdown, which leads on once the lock is lifted', async () => {
  const member = await server.addMember();
  await guessWrong(member, 4);
  const { enterPin, press } = await open('/wanted', member);
  await enterPin('111112');
  expect(await screen.findByRole('timer')).toHaveTextContent(/^(29:5\d|30:0\d)$/);
  expect(location.pathname).toBe('/lock_user');

  await server.db.transaction((tx) => unblockSecrets(tx, member.id));
  await screen.findByText('Your account is in good standing', {}, { timeout: 15_000 });
  await press('Login');
  await enterPin(member.pin);
  expect(await screen.findByText('The wanted page')).toBeVisible();
});

test('ten wrong PINs leave only a reset', async () => {
  const member = await server.addMember();
  await guessWrong(member, 5);
  server.clock.advance(30 * MINUTE_MS);
  await guessWrong(member, 5);
  server.clock.set(new Date());
  await open('/login', member);
  expect(await screen.findByText('Set a new PIN')).toHaveAttribute('href', '/forget_password');
  expect(screen.queryByRole('timer')).toBeNull();
});

test.each([
  ['locked', '/login', '/lock_user', /Contact support to unlock/],
  ['locked', '/forget_password', '/lock_user', /Contact support to unlock/],
  ['terminated', '/login', '/terminate', 'Getting your balance back'],
  ['terminated', '/lock_user', '/terminate', 'Getting your balance back'],
])('a %s member who opens %s is told why', async (status, route, page, text) => {
  const member = await server.addMember();
  await server.db.transaction((tx) => setMemberStatus(tx, member.id, status, 'A disputed payment'));
  await open(route, member);
  expect(await screen.findByText(text)).toBeVisible();
  expect(screen.getByText('A disputed payment')).toBeVisible();
  expect(location.pathname).toBe(page);
  const attempt = server.guest(member.lineUserId).call(login, { pinCode: member.pin });
  await expect(attempt).rejects.toMatchObject({ code: `account_${status}`, status: 403 });
});

test('a member in good standing who opens /terminate is led on', async () => {
  const { press } = await openAuth(server, '/terminate', await server.addMember());
  await press('Next');
  expect(await screen.findByText('Home')).toBeVisible();
});

async function startMove(mobile) {
  const app = await open('/wanted', server.guest());
  await app.press('I’m already a member');
  await app.fill({ 'Mobile number': mobile });
  await app.press('Request OTP');
  await app.enterOtp(mobile);
  return app;
}

test('a membership moves to a new LINE account, whose PIN then logs in', async () => {
  const member = await server.addMember({ password: PASSWORD });
  const { fill, press, enterPin, reload } = await startMove(member.mobile);
  await screen.findByLabelText('Password');
  reload();
  await fill({ Password: 'Not it 123' });
  loseReplies(moveMembership);
  await press('Move to this LINE account');
  expect(await screen.findByText('Wrong password. Tries left: 4')).toBeVisible();
  await fill({ Password: PASSWORD });
  await press('Move to this LINE account');
  await enterPin(member.pin);
  expect(await screen.findByText('The wanted page')).toBeVisible();
});

test('a member whose password was cleared moves by PIN', async () => {
  const member = await server.addMember();
  const { fill, press, enterPin } = await startMove(member.mobile);
  await fill({ 'New password': PASSWORD, 'Confirm password': PASSWORD });
  await press('Next');
  await enterPin(member.pin);
  expect(await screen.findByText('Hello, Test')).toBeVisible();
});

test('a number that is nobody’s goes on to registration without a second OTP', async () => {
  const { press } = await startMove(newMobile());
  await screen.findByText('No member has this number');
  await press('Join Krapao');
  await press('I accept the terms of use and the privacy policy');
  await press('Next');
  expect(await screen.findByLabelText('Citizen ID')).toBeVisible();
});

test('logging out revokes the token', async () => {
  const member = await server.addMember();
  await member.call(logout, {});
  await expect(member.call(getProfile, {})).rejects.toMatchObject({ status: 401 });
});

test('both languages have every key', () => {
  expect(localeProblems({ th, en }, authErrors.codes)).toEqual([]);
});
