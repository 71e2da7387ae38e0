import { setTimeout } from 'node:timers/promises';
import { bootServer } from '@krapao/http/testing';
import { shake256 } from '@krapao/protocol';
import { subWindowRelayModule } from '@krapao/subwindow-relay';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { browserHost, createSubWindow } from '.';
import { parseObject } from './messages';
import { randomText, viewOf } from './parent/target';

const url = 'https://liff.line.me/1-a/ld?x=1';
const CHILD = '?subWindow=true&subWindowId=i&subWindowKey=k';
const ok = (body) => ({ status: 200, body });

/** A page with fakes for all that it touches. Its clock notes each wait, and skips most of it. */
function page({ search = '', transport, window: extra, ...config } = {}) {
  const stored = new Map();
  const window = Object.assign(
    new EventTarget(),
    {
      location: { search, origin: 'https://app.test', assign: vi.fn() },
      open: vi.fn(),
      close: vi.fn(),
    },
    extra,
  );
  const host = {
    window,
    storage: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => stored.set(key, value),
      removeItem: (key) => stored.delete(key),
    },
    clock: { sleep: vi.fn(() => setTimeout(2)) },
    transport: vi.fn(transport ?? (async () => ok({ origin: 'https://app.test' }))),
  };
  const api = createSubWindow(
    {
      product: 'krapao',
      liffId: '1-a',
      inClient: false,
      permitted: true,
      launcherUrl: 'line://launch',
      ...config,
    },
    host,
  );
  const heard = [];
  for (const name of ['submit', 'cancel', 'close', 'error'])
    api.on(name, (value) => heard.push([name, value]));
  return { ...api, ...host, stored, heard };
}
const deliver = (window, message) =>
  window.dispatchEvent(Object.assign(new Event('message'), message));

test.each([
  [{ permitted: false }, url, 'No permission for liff.subWindow.open()'],
  [{ inClient: true, launcherUrl: undefined }, url, 'Subwindow is not supported in this browser'],
  [{ search: CHILD }, url, 'this api can be only called in parent window'],
  [{ liffId: '' }, url, 'liffId is invalid'],
  [{}, 'https://liff.line.me.example.com/1-a', 'params.url must be liff url'],
  [{}, 'not a url', 'params.url must be liff url'],
])('open with %j and %s says: %s', async (config, target, message) => {
  await expect(page(config).open({ url: target })).rejects.toThrow(message);
});

test.each(['submit', 'cancel', 'close', 'getAppData'])('a parent cannot %s', async (name) => {
  await expect(page()[name]()).rejects.toThrow('this api can be only called in child window');
});

test('view options, app data and random text have their defaults', () => {
  expect(viewOf()).toEqual({
    height: 'full',
    closeButtonPosition: 'right',
    closeButtonColor: '#000000',
    closeButtonLabel: '',
  });
  expect(
    ['white', 'black', 'red'].map(
      (closeButtonColor) => viewOf({ closeButtonColor }).closeButtonColor,
    ),
  ).toEqual(['#ffffff', '#000000', '#000000']);
  expect([undefined, '{', 'null', '{"a":1}'].map(parseObject)).toEqual([{}, {}, {}, { a: 1 }]);
  expect(new Set(randomText(20_000)).size).toBe(62);
});

describe('a popup', () => {
  const newPopup = () => ({
    closed: false,
    postMessage: vi.fn(),
    close() {
      this.closed = true;
    },
  });

  test('opens at the -ext host, is greeted every 100 ms until it answers, and gives way to the next', async () => {
    const parent = page();
    const first = newPopup();
    const second = newPopup();
    parent.window.open.mockReturnValueOnce(first).mockReturnValueOnce(second);
    await parent.open({ url });
    const [address, ...rest] = parent.window.open.mock.calls[0];
    expect(address).toMatch(
      /^https:\/\/liff-ext\.line\.me\/1-a\/ld\?x=1&subWindow=true&subWindowId=\w{16}&subWindowKey=\w{43}$/,
    );
    expect(rest).toEqual([
      'liffsubwindow',
      'width=480,height=640,menubar=no,toolbar=no,scrollbars=yes',
    ]);
    await vi.waitFor(() => expect(first.postMessage.mock.calls.length).toBeGreaterThan(2));
    expect(parent.clock.sleep).toHaveBeenLastCalledWith(100);

    const { id } = first.postMessage.mock.calls[0][0];
    deliver(parent.window, {
      origin: 'https://app.test',
      source: first,
      data: { id, status: 'ready' },
    });
    first.postMessage.mockClear();
    await setTimeout(30);
    expect(first.postMessage).not.toHaveBeenCalled();

    parent.stored.set('krapao:1-a:subWindowStatusUpdated', 'true');
    await parent.open({ url });
    expect([first.closed, parent.stored.size]).toEqual([true, 0]);
    second.close();
    await vi.waitFor(() => expect(parent.heard).toEqual([['close', {}]]));
  });

  test('a child names what it lacks: its LIFF id, its opener or the parent’s origin', async () => {
    const codeOf = (config) =>
      page({ search: CHILD, ...config })
        .submit()
        .catch(({ code }) => code);
    expect([
      await codeOf({ liffId: '' }),
      await codeOf({}),
      await codeOf({ window: { opener: {} } }),
    ]).toEqual(['LIFF_ID_MISSING', 'OPENER_MISSING', 'ORIGIN_MISSING']);
  });

  test('a child records only a trusted origin, and waits 500 ms after an event', async () => {
    const opener = { postMessage: vi.fn() };
    const child = page({ search: CHILD, window: { opener } });
    for (const origin of ['https://other.test', 'https://app.test']) {
      deliver(child.window, {
        origin,
        source: opener,
        data: { id: 'i', status: 'handshake', appData: JSON.stringify({ origin }) },
      });
    }
    expect(await child.getAppData()).toEqual({ origin: 'https://app.test' });
    await child.sendEvent('step', 2);
    expect(opener.postMessage).toHaveBeenLastCalledWith(
      { id: 'i', status: 'event', eventName: 'step', data: 2 },
      'https://app.test',
    );
    expect(child.clock.sleep).toHaveBeenLastCalledWith(500);
    await child.cancel();
    expect(Object.fromEntries(child.stored)).toEqual({
      'krapao:1-a:mainWindowOrigin': 'https://app.test',
      'krapao:1-a:subWindowStatusUpdated': 'true',
    });
  });
});

describe('the long-poll', () => {
  async function outcomeOf(...replies) {
    const transport = async (call) =>
      call === 'msit'
        ? ok({ msit: 'm' })
        : (replies.shift() ?? Promise.reject(new Error('offline')));
    const parent = page({ inClient: true, transport });
    await parent.open({ url });
    await vi.waitFor(() => expect(parent.heard).toHaveLength(1), 5000);
    return { parent, outcome: parent.heard[0][1] };
  }

  test('reconnects ten times, a second apart, and then fails to connect', async () => {
    const { parent, outcome } = await outcomeOf({ status: 500 }, { status: 503 });
    expect(outcome.message).toBe('Failed to connect');
    expect(parent.clock.sleep.mock.calls).toEqual(Array(10).fill([1000]));
  });

  test('does not count the status error', async () => {
    const quiet = Array(15).fill(ok({ status: 'error' }));
    const { outcome } = await outcomeOf(
      ...Array(10).fill({ status: 502 }),
      ...quiet,
      ok({ status: 'submit', result: '{"a":1}' }),
    );
    expect(outcome).toEqual({ a: 1 });
  });

  test.each([
    [
      { status: 404, body: { errorDetail: 'gone' } },
      { code: 'INVALID_ARGUMENT', message: 'gone', status: '404' },
    ],
    [
      { status: 418, body: { errorDetail: 'tea' } },
      { code: 'INVALID_ARGUMENT', status: undefined },
    ],
    [ok({ status: 'dance' }), { message: 'Some error happened in the server' }],
    [ok(null), { message: 'Some error happened in the server' }],
  ])('ends on %j', async (reply, error) => {
    expect((await outcomeOf(reply)).outcome).toMatchObject(error);
  });

  test('is not begun when the server fails', async () => {
    const parent = page({ inClient: true, transport: async () => ({ status: 500 }) });
    await expect(parent.open({ url })).rejects.toMatchObject({
      message: 'Some error happened in the server',
      status: '500',
    });
    expect(parent.window.location.assign).not.toHaveBeenCalled();
  });
});

describe('inside LINE, against our API', async () => {
  const members = {
    name: 'test',
    authenticators: { member: async () => ({ kind: 'member', memberId: '1' }) },
  };
  const server = await bootServer({
    env: { LIFF_ID: '1-a' },
    modules: (platform) => [members, subWindowRelayModule(platform)],
  });
  afterAll(() => server.stop());
  vi.stubGlobal('window', {}).stubGlobal('sessionStorage', {});
  const { transport } = browserHost(server.url, () => ({ authorization: 'Bearer session' }));
  vi.unstubAllGlobals();

  test.each([
    ['submit', { passed: true }],
    ['cancel', {}],
    ['close', {}],
  ])('a child’s %s reaches its parent', async (ending, result) => {
    const parent = page({ inClient: true, transport });
    await parent.open({ url, appData: { turns: ['ซ้าย'] } });
    const launcher = new URL(parent.window.location.assign.mock.calls[0][0]);
    const target = new URL(launcher.searchParams.get('url'));
    expect(launcher.searchParams.get('msit')).toBe(target.searchParams.get('msit'));
    expect(parent.transport.mock.calls[0][1]).toMatchObject({
      mainLiffId: '1-a',
      subLiffId: '1-a',
      mstChallenge: shake256(target.searchParams.get('subWindowKey')),
      view: { height: 'full' },
    });

    const child = page({ inClient: true, transport, search: target.search });
    expect(await child.getAppData()).toEqual({ turns: ['ซ้าย'] });
    await child[ending](result);
    await vi.waitFor(() => expect(parent.heard).toEqual([[ending, result]]), 15_000);
    expect([child.window.close.mock.calls.length, parent.stored.size]).toEqual([
      1,
      ending === 'close' ? 0 : 1,
    ]);
  });

  test('a child without its tokens has no proper argument', async () => {
    await expect(page({ inClient: true, transport, search: CHILD }).submit()).rejects.toThrow(
      'no proper argument',
    );
  });
});
