// @vitest-environment jsdom
import { defineDraft, hasSession, secureStorage, STORAGE_KEYS } from '@krapao/api-client';
import { openApp } from '@krapao/frame/testing';
import { getProfile } from '@krapao/member/contract';
import { localeProblems } from '@krapao/testing';
import { loseReplies } from '@krapao/testing/lose-replies';
import { button, sees } from '@krapao/testing/screen';
import { screen, waitFor } from '@testing-library/react';
import { Star } from 'lucide-react';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { accountDomain } from '.';
import { accountErrors, deleteAccount } from '../contract';
import { bootAccount, payIn } from '../testing';
import en from './locales/en.json';
import th from './locales/th.json';
import { clearCache } from './settings/clear-cache';
import { texts } from './texts';

// LIFF has not started here.
vi.mock('@krapao/line', async (original) => ({
  ...(await original()),
  lineAccessToken: () => null,
}));

const server = await bootAccount([{ name: 'extra' }]);
afterAll(() => server.stop());
afterEach(() => vi.restoreAllMocks());

const settingsItems = [{ order: 1, to: '/extra', label: texts.ref('names.save'), icon: Star }];
const domains = [accountDomain, { name: 'extra', texts, menus: async () => ({ settingsItems }) }];
const open = (route, as) => openApp(route, { server, domains, as });
const link = (name) => screen.findByRole('link', { name });

test('the profile asks an anonymous visitor to log in, and then comes back', async () => {
  await open('/profile');
  expect(await link('Log in')).toHaveAttribute('href', '/login?next=%2Fprofile');
});

test('an unverified member corrects a name, and a verified one is told why not', async () => {
  const { user } = await open('/profile', await server.addMember({ tier: 'unverified' }));
  await user.click(await button('Edit name'));
  const field = screen.getByLabelText('Last name in English');
  await user.type(field, '7{Enter}');
  await waitFor(() => expect(field).toHaveAccessibleDescription(/English letters/));
  await user.type(field, '{Backspace}s {Enter}');
  await sees('Test Members');

  await open('/profile', await server.addMember());
  await sees(/matches your identity document/);
  expect(screen.queryByRole('button', { name: 'Edit name' })).toBeNull();
});

test('an address that turns out to be taken leads back to the form, which verifies another', async () => {
  await server.addMember({ email: 'taken@example.com', emailVerifiedAt: new Date() });
  const { user } = await open('/verify_email', await server.addMember());
  async function verify(email) {
    await user.clear(await screen.findByLabelText('Email address'));
    await user.type(screen.getByLabelText('Email address'), `${email}{Enter}`);
    await user.type(
      await screen.findByLabelText('OTP code'),
      `${await server.otpOf(email)}{Enter}`,
    );
  }
  await verify('taken@example.com');
  await sees(/Another member uses this address/);
  expect(screen.getByLabelText('Email address')).toHaveValue('taken@example.com');
  await verify('mine@example.com');
  await link('Change email');
  await sees('mine@example.com');
});

test('settings list other domains’ items, and logging out revokes the session', async () => {
  const member = await server.addMember();
  const { user } = await open('/other', member);
  expect(await link('Save')).toHaveAttribute('href', '/extra');
  await sees('Version 1.01');
  await user.click(await button('Log out'));
  await waitFor(() => expect(location.pathname + location.search).toBe('/login'));
  await expect(member.call(getProfile, {})).rejects.toMatchObject({ status: 401 });
});

test('logging out deletes the databases of screens that were never opened', async () => {
  const deleteDatabase = vi.fn();
  vi.stubGlobal('indexedDB', { databases: async () => [{ name: 'photos' }], deleteDatabase });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { user } = await open('/other', await server.addMember());
  await user.click(await button('Log out'));
  await waitFor(() => expect(deleteDatabase).toHaveBeenCalledWith('photos'));
});

test.each([
  ['fails', () => Promise.reject(new TypeError('offline'))],
  ['hangs', () => new Promise(() => undefined)],
])('logging out works when the network %s', async (_how, network) => {
  const { user } = await open('/other', await server.addMember());
  const logOut = await button('Log out');
  vi.spyOn(globalThis, 'fetch').mockImplementation(network);
  await user.click(logOut);
  await waitFor(() => expect(hasSession()).toBe(false), { timeout: 5000 });
});

test('clearing the cache keeps the session, the language and an unsettled payment', async () => {
  await open('/other', await server.addMember());
  const idle = defineDraft('idle');
  const unsettled = defineDraft('unsettled');
  for (const draft of [idle, unsettled]) draft.save({ amount: 1 });
  unsettled.setState({ unsettled: true });
  localStorage.setItem('store.damaged', '?');
  clearCache();
  expect(secureStorage.keys().filter((key) => /^(store|unsettled)\./.test(key))).toEqual([
    'unsettled.unsettled',
  ]);
  expect(secureStorage.keys()).toEqual(expect.arrayContaining(['token_g', 'language']));
});

test('money that arrives while the form is open is shown as a blocker', async () => {
  const member = await server.addMember();
  const { user, enterPin } = await open('/delete_account', member);
  const field = await screen.findByLabelText('Type DELETE to confirm');
  await user.type(field, 'DELET{Enter}');
  await waitFor(() => expect(field).toHaveAccessibleDescription(/capital letters/));
  await user.type(field, 'E{Enter}');
  await enterPin('000001');
  await sees('Wrong PIN. Tries left: 4');

  await server.db.transaction((tx) => payIn(tx, member.id, 100));
  await enterPin(member.pin);
  expect(await link('Contact support')).toHaveAttribute('href', '/help');
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a deletion whose reply is lost is still said to be done', async () => {
  const member = await server.addMember();
  const { user, enterPin } = await open('/delete_account', member);
  await user.type(await screen.findByLabelText('Type DELETE to confirm'), 'DELETE{Enter}');
  loseReplies(deleteAccount);
  await enterPin(member.pin);
  await sees(en.deletion.done);
  expect(hasSession()).toBe(false);
});

test('the camera opens only after a tap, and a refusal leads to this phone’s steps', async () => {
  const getUserMedia = vi.fn().mockRejectedValue(new DOMException('', 'NotAllowedError'));
  Object.assign(navigator, { mediaDevices: { getUserMedia, enumerateDevices: async () => [] } });
  secureStorage.setItem(STORAGE_KEYS.os, 'android');
  const { user } = await open('/camera_setting', await server.addMember());
  await sees('Allow the camera on Android');
  expect(getUserMedia).not.toHaveBeenCalled();
  await user.click(await button('Test camera'));
  await sees(/The camera isn’t allowed/);
});

test('a camera that is allowed only after the member has left is let go', async () => {
  let allow;
  const permission = new Promise((resolve) => (allow = resolve));
  const mediaDevices = { getUserMedia: () => permission, enumerateDevices: async () => [] };
  Object.assign(navigator, { mediaDevices });
  const { user } = await open('/camera_setting', await server.addMember());
  await user.click(await button('Test camera'));
  await open('/profile');
  const stop = vi.fn();
  allow({ getTracks: () => [{ stop }] });
  await waitFor(() => expect(stop).toHaveBeenCalled());
});

test('both languages have every key and error code', () => {
  expect(localeProblems({ th, en }, accountErrors.codes)).toEqual([]);
});
