// @vitest-environment jsdom
import { defineStore, refresh, secureStorage, STORAGE_KEYS } from '@krapao/api-client';
import { openApp } from '@krapao/frame/testing';
import { chosenLanguage } from '@krapao/i18n';
import { sees } from '@krapao/testing/screen';
import { HOUR_MS } from '@krapao/thai';
import { waitFor } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { memberDomain, useMemberSession } from '..';
import { getProfile, setLanguage } from '../../contract';
import { bootWithMembers } from '../../testing';

const server = await bootWithMembers({ modules: () => [] });
afterAll(() => server.stop());

const routes = [
  { path: '/products', access: 'public', screen: () => 'The shop' },
  { path: '/login', access: 'public', screen: () => 'The PIN pad' },
];
const open = (as, language?) =>
  openApp('/products?page=2', { server, domains: [{ ...memberDomain, routes }], as, language });
const whenKnown = ({ id }) => waitFor(() => expect(useMemberSession.getState().memberId).toBe(id));

test('a session that ends on a public screen asks for the PIN, and the cart waits', async () => {
  const useCart = defineStore({ items: 0 }, { persistAs: 'cart' });
  const member = await server.addMember();
  await open(member);
  await whenKnown(member);
  useCart.setState({ items: 3 });
  server.clock.advance(HOUR_MS);
  await refresh(getProfile);
  await sees('The PIN pad');
  expect(new URLSearchParams(location.search).get('next')).toBe('/products?page=2');
  expect([useCart.getState().items, useMemberSession.getState().memberId]).toEqual([3, '']);
});

test('one that had ended before the app opened leaves a guest where they are', async () => {
  await open({ token: 'ended' });
  await waitFor(() => expect(secureStorage.getItem(STORAGE_KEYS.sessionToken)).toBeNull());
  await sees('The shop');
});

test('a new device takes the language that the member saved', async () => {
  const member = await server.addMember();
  await member.call(setLanguage, { language: 'en' });
  const { reload } = await open({ ...member, token: undefined }, 'th');
  secureStorage.removeItem(STORAGE_KEYS.language);
  secureStorage.setItem(STORAGE_KEYS.sessionToken, member.token);
  reload();
  await waitFor(() => expect(chosenLanguage()).toBe('en'));
});
