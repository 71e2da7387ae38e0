// @vitest-environment jsdom
import { endSession } from '@krapao/api-client';
import { bootServer } from '@krapao/http/testing';
import { localeProblems } from '@krapao/testing';
import { act, screen } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { useNextRoute } from '..';
import en from '../locales/en.json';
import th from '../locales/th.json';
import { openApp } from '../testing';

const server = await bootServer({ modules: () => [{ name: 'running' }] });
afterAll(() => server.stop());

const texts = { preload: () => undefined };
const Login = () => `Log in, then ${useNextRoute()}`;
const routes = [
  { path: '/login', access: 'public', screen: Login },
  { path: '/ai/{product}_audio', access: 'protected', screen: () => 'Audio' },
];
const domains = [
  { name: 'running', texts, routes },
  {
    name: 'stopped',
    texts,
    routes: [{ path: '/stopped', access: 'public', screen: () => 'Stopped' }],
  },
];
const open = (route, token) => openApp(route, { server, domains, as: { token } });

test('the guard asks only that a token is stored, and remembers the way', async () => {
  await open('/ai/krapao_audio?id=1', 'anything');
  expect(await screen.findByText('Audio')).toBeVisible();
  act(endSession);
  expect(await screen.findByText('Log in, then /ai/krapao_audio?id=1')).toBeVisible();
});

test.each(['/login/more', '/LOGIN', '/ai', '/stopped'])('%s is not found', async (route) => {
  await open(route);
  expect(await screen.findByRole('heading', { name: 'Page not found' })).toBeVisible();
});

test.each(['https://example.com/login', '//example.com/login', '/sandbox/'])(
  '%s is not a route to go on to',
  async (next) => {
    await open(`/login?next=${encodeURIComponent(next)}`);
    expect(await screen.findByText('Log in, then undefined')).toBeVisible();
  },
);

test('both languages have every key', () => {
  expect(localeProblems({ th, en })).toEqual([]);
});
