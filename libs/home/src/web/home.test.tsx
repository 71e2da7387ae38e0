// @vitest-environment jsdom
import { loadAppConfig } from '@krapao/frame';
import { openApp } from '@krapao/frame/testing';
import { appSettings } from '@krapao/http';
import { bootWithMedia } from '@krapao/media/testing';
import { localeProblems } from '@krapao/testing';
import { screen, waitFor } from '@testing-library/react';
import { Gift } from 'lucide-react';
import { afterAll, expect, test } from 'vitest';
import { homeDomain } from '.';
import { homeErrors } from '../contract';
import { homeModule } from '../server';
import en from './locales/en.json';
import th from './locales/th.json';
import { texts } from './texts';

const server = await bootWithMedia({
  modules: (platform) => [homeModule(platform), { name: 'gifts' }],
});
afterAll(() => server.stop());

const gifts = {
  name: 'gifts',
  texts,
  homeWidgets: [
    { order: 2, component: () => <p>Second</p> },
    { order: 1, component: () => <p>First</p> },
  ],
  menus: async () => ({
    menuItems: [
      {
        section: 'card',
        order: 1,
        to: '/gifts',
        icon: Gift,
        label: texts.ref('entry.title'),
        useUnavailable: () => texts.ref('maintenance.title'),
      },
    ],
  }),
};
const open = (route, as) => openApp(route, { server, domains: [homeDomain, gifts], as });
const address = () => location.pathname + location.search;

test('the entry point sends each visitor on, and keeps a promotion code', async () => {
  const member = await server.addMember();
  const guest = async (lineUserId) => ({ lineUserId, idToken: await server.idTokenOf(lineUserId) });
  for (const [as, expected] of [
    [member, '/community?promo=ABC234'],
    [await guest(member.lineUserId), '/login?next=%2Fcommunity%3Fpromo%3DABC234'],
    [await guest('Unew'), '/register_main?promo=ABC234'],
  ]) {
    await open('/?promo=ABC234', as);
    await waitFor(() => expect(address()).toBe(expected));
  }
});

test('home greets the member and lays out other domains’ widgets and services', async () => {
  const { user } = await open('/home', await server.addMember());
  expect(await screen.findByRole('heading', { name: 'Hello, Test' })).toBeVisible();
  expect(screen.getByRole('main')).toHaveTextContent('FirstSecond');
  await user.click(screen.getByRole('link', { name: 'More' }));
  expect(
    await screen.findByRole('link', { name: /Welcome.*down for maintenance/ }),
  ).toHaveAttribute('href', '/gifts');
});

test('maintenance shows the operator’s message in place of any screen', async () => {
  await open('/other_home', await server.addMember());
  await server.set(appSettings.maintenanceMessage, { th: 'กลับมาตีสอง', en: 'Back at 02:00' });
  await server.set(appSettings.maintenance, true);
  await loadAppConfig(server.url);
  expect(await screen.findByText('Back at 02:00')).toBeVisible();
  await server.set(appSettings.maintenance, false);
  await loadAppConfig(server.url);
  expect(await screen.findByRole('heading', { name: 'All services' })).toBeVisible();
});

test('both languages have every key', () => {
  expect(localeProblems({ th, en }, homeErrors.codes)).toEqual([]);
});
