// @vitest-environment jsdom
import { hasSession, secureStorage, startSession } from '@krapao/api-client';
import { beforeEach, expect, test, vi } from 'vitest';
import * as line from '.';
import { routeOf } from './redirect';
import { liff } from './sdk';

// The real SDK is covered in the browser journeys.
vi.mock('./sdk', () => ({ liff: {} }));

const text = { type: 'text', text: 'สวัสดี' };
beforeEach(() => {
  Object.assign(liff, {
    init: vi.fn(),
    isLoggedIn: () => true,
    isInClient: () => true,
    isApiAvailable: () => true,
    getOS: () => 'android',
    getContext: () => ({ type: 'utou' }),
    getProfile: async () => ({ userId: 'U1' }),
    permission: { query: async () => ({ state: 'granted' }) },
    sendMessages: vi.fn(async () => undefined),
    shareTargetPicker: vi.fn(async () => ({ status: 'success' })),
  });
});

test('start-up stores the user id and the OS, and drops another account’s session', async () => {
  secureStorage.setItem('token', 'U0');
  startSession('of U0');
  expect(await line.startLine({ liffId: '1-a' })).toBe('ready');
  expect([line.lineUserId(), secureStorage.getItem('OS'), hasSession()]).toEqual([
    'U1',
    'android',
    false,
  ]);
});

test('start-up fails with one of the SDK’s codes', async () => {
  await expect(line.startLine({ liffId: '' })).rejects.toMatchObject({
    code: 'INVALID_CONFIG',
    message: 'liffId is necessary for liff.init()',
  });
  for (const [thrown, code] of [
    ...line.LINE_ERROR_CODES.map((known) => [{ code: known }, known]),
    [{ code: '401' }, 'UNAUTHORIZED'],
    [{ code: 'invalid_request' }, 'UNAUTHORIZED'],
    [undefined, 'INIT_FAILED'],
  ]) {
    liff.init.mockRejectedValue(thrown);
    await expect(line.startLine({ liffId: '1-a' })).rejects.toMatchObject({ code });
  }
});

test.each([
  ['/?liff.state=%2Fhome%3Fx%3D1%23h', '/home?x=1#h'],
  ['/?liff.state=%3Fpromo%3DA', '/?promo=A'],
  ['/?liff.state=%2F%2Fexample.com%2Fx', '/'],
  ['/?liff.state=%2F%5Cexample.com', '/'],
  ['/?liff.state=%2F.%2F%2Fexample.com', '/'],
  ['/?liff.state=https%3A%2F%2Fexample.com', '/'],
  ['/checkout?a=1&code=c&state=s&liffClientId=1&liffRedirectUri=u', '/checkout?a=1'],
  ['/ai/join_corporate?code=OURS', '/ai/join_corporate?code=OURS'],
  ['/liff/v1/krapao/liff/v1/krapao/home', '/home'],
])('%s stands for %s', (address, route) => {
  expect(routeOf(location.origin + address)).toBe(route);
});

test('sending and sharing take 1 to 5 messages, each with a type', async () => {
  for (const send of [line.sendToChat, line.share]) {
    for (const messages of [[], Array(6).fill(text), [{ text: 'no type' }]]) {
      await expect(send(messages)).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' });
    }
    await send(Array(5).fill(text));
  }
  expect([liff.sendMessages.mock.calls.length, liff.shareTargetPicker.mock.calls.length]).toEqual([
    1, 1,
  ]);
});

test('sending needs the chat permission, one of the app’s four', async () => {
  expect(line.LINE_PERMISSIONS).toEqual(['profile', 'chat_message.write', 'openid', 'email']);
  liff.permission.query = async (name) => ({
    state: name === 'chat_message.write' ? 'prompt' : 'granted',
  });
  expect(await line.hasPermission('email')).toBe(true);
  await expect(line.sendToChat([text])).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

test('a picker that fails copies the text instead, and one that is closed does not', async () => {
  navigator.clipboard = { writeText: vi.fn() };
  liff.shareTargetPicker
    .mockResolvedValueOnce(undefined)
    .mockRejectedValueOnce(new Error('Failed to connect'));
  expect([await line.share([text], 'link'), await line.share([text], 'link')]).toEqual([
    'cancelled',
    'copied',
  ]);
  expect(navigator.clipboard.writeText.mock.calls).toEqual([['link']]);
});

test('friendship and permanent links come from LINE, and do without it', async () => {
  liff.getFriendship = vi
    .fn()
    .mockResolvedValueOnce({ friendFlag: true })
    .mockRejectedValue(new Error());
  liff.permanentLink = {
    createUrlBy: vi
      .fn()
      .mockResolvedValueOnce('https://liff.line.me/1-a/home')
      .mockRejectedValue(new Error()),
  };
  expect([await line.isFriend(), await line.isFriend()]).toEqual([true, null]);
  expect([await line.permanentLink('/home'), await line.permanentLink('/home')]).toEqual([
    'https://liff.line.me/1-a/home',
    `${location.origin}/home`,
  ]);
});
