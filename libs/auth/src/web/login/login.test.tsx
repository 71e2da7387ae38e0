// @vitest-environment jsdom
import { hasSession } from '@krapao/api-client';
import { openApp } from '@krapao/frame/testing';
import { getProfile } from '@krapao/member/contract';
import { bootWithMembers } from '@krapao/member/testing';
import { localeProblems } from '@krapao/testing';
import { screen } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { authDomain } from '..';
import { login, logout } from '../../contract';
import { authModule } from '../../server';
import en from '../locales/en.json';
import th from '../locales/th.json';

const server = await bootWithMembers({ modules: (platform) => [authModule(platform)] });
afterAll(() => server.stop());

const routes = [
  ...authDomain.routes,
  { path: '/wanted', access: 'protected', screen: () => 'The wanted page' },
];
const open = async (route, lineUserId, language) =>
  openApp(route, {
    server,
    language,
    domains: [{ ...authDomain, routes }],
    as: { lineUserId, idToken: await server.idTokenOf(lineUserId) },
  });

test('a wrong PIN says what is left, and the right one leads to the page first asked for', async () => {
  const member = await server.addMember();
  const { enterPin } = await open('/wanted?id=7', member.lineUserId);
  await enterPin('111112');
  expect(await screen.findByText('Wrong PIN. Tries left: 4')).toBeVisible();
  expect(hasSession()).toBe(false);

  await enterPin(member.pin);
  expect(await screen.findByText('The wanted page')).toBeVisible();
  expect(location.search).toBe('?id=7');
});

test('an unbound LINE account is offered registration, in Thai', async () => {
  await open('/login', 'Ustranger', 'th');
  expect(await screen.findByRole('link', { name: 'สมัครสมาชิก' })).toHaveAttribute(
    'href',
    '/register_main',
  );
});

test('a locked member cannot log in with the right PIN', async () => {
  const { lineUserId, pin } = await server.addMember({ status: 'locked' });
  const attempt = server.call(
    login,
    { pinCode: pin },
    { idToken: await server.idTokenOf(lineUserId) },
  );
  await expect(attempt).rejects.toMatchObject({ code: 'account_locked', status: 403 });
});

test('logging out revokes the token', async () => {
  const member = await server.addMember();
  await member.call(logout, {});
  await expect(member.call(getProfile, {})).rejects.toMatchObject({ status: 401 });
});

test('both languages have every key', () => {
  expect(localeProblems({ th, en })).toEqual([]);
});
