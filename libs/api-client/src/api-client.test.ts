// @vitest-environment jsdom
import { handle, handleOnce } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { commonErrors, defineCall, nothing, replyOfRefusal } from '@krapao/protocol';
import { loseReplies } from '@krapao/testing/lose-replies';
import { act, renderHook, waitFor } from '@testing-library/react';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import * as api from '.';

const text = z.object({ text: z.string() });
const declare = (path, more) =>
  defineCall({
    path,
    summary: path,
    access: 'member',
    input: nothing,
    output: nothing,
    errors: [],
    ...more,
  });
const echo = declare('test/echo', { readOnly: true, input: text, output: text });
const pay = declare('test/pay', { movesValue: true });
const poke = declare('test/poke');
const commit = vi.fn(async () => ({}));

const poked = vi.fn(async () => ({}));

async function member(_db, token) {
  if (token !== 'good') throw commonErrors.refusal('session_expired');
  return { kind: 'member', memberId: '1' };
}
const calls = [
  handle(echo, async ({ input }) => input),
  handle(poke, poked),
  handleOnce(pay, { commit }),
];
const server = await bootServer({
  modules: () => [{ name: 'test', authenticators: { member }, calls }],
});
afterAll(() => server.stop());

beforeEach(async () => {
  poked.mockClear();
  vi.restoreAllMocks();
  api.configureApi({
    baseUrl: server.url,
    appKey: (await api.fetchPublicConfig(server.url)).appKey,
  });
  api.startSession('good');
});

const realFetch = fetch;
const loseReply = (request) => realFetch(request).then(() => Promise.reject(new TypeError('lost')));

test('a call travels encrypted, with a new key each time', async () => {
  const sent = [];
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (request) => {
    sent.push(await request.clone().text());
    return realFetch(request);
  });
  for (let i = 0; i < 2; i++)
    expect(await api.request(echo, { text: 'น้ำ 💧' })).toEqual({ text: 'น้ำ 💧' });
  expect(sent[0]).toMatch(/^{"payload":"[\w+/=]+"}$/);
  expect(sent[0]).not.toBe(sent[1]);
});

test('a clock that is hours out is set right by the server’s', async () => {
  server.clock.advance(-2 * 3_600_000);
  expect(await api.request(poke, {})).toEqual({});
  expect(Math.abs(api.serverNow() - server.clock.now())).toBeLessThan(60_000);
});

test('a payment whose reply is lost is repeated under its key, and happens once', async () => {
  const fetched = vi.spyOn(globalThis, 'fetch').mockImplementationOnce(loseReply);
  await api.request(pay, {});
  expect(fetched).toHaveBeenCalledTimes(2);
  expect(commit).toHaveBeenCalledOnce();
});

test('a proxy’s page is no answer, and a change that the server failed at is not sent again', async () => {
  const fetched = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async () => new Response('<h1>Bad gateway</h1>', { status: 502 }));
  await expect(api.request(poke, {})).rejects.toBeInstanceOf(api.NoAnswerError);
  fetched.mockRestore();

  poked.mockRejectedValueOnce(commonErrors.refusal('server_error'));
  await expect(api.request(poke, {})).rejects.toMatchObject({ code: 'server_error' });
  expect(poked).toHaveBeenCalledOnce();
});

test('any change happens once through a double tap, a lost reply, and a tap after all were lost', async () => {
  await Promise.all([api.request(poke, {}), api.request(poke, {})]);
  expect(poked).toHaveBeenCalledTimes(1);

  loseReplies(poke);
  await api.request(poke, {});
  expect(poked).toHaveBeenCalledTimes(2);

  loseReplies(poke, 3);
  await expect(api.request(poke, {})).rejects.toBeInstanceOf(api.NoAnswerError);
  await api.request(poke, {});
  expect(poked).toHaveBeenCalledTimes(3);

  await api.request(poke, {});
  expect(poked).toHaveBeenCalledTimes(4);
});

test('activity makes a call now and then, and idleness none', async () => {
  const fetched = vi.spyOn(globalThis, 'fetch');
  const later = (minutes) => vi.spyOn(Date, 'now').mockReturnValue(Date.now() + minutes * 60_000);
  renderHook(() => api.useStayLoggedIn(echo));
  dispatchEvent(new Event('pointerdown'));
  later(3);
  expect(fetched).not.toHaveBeenCalled();
  dispatchEvent(new Event('pointerdown'));
  dispatchEvent(new Event('keydown'));
  await waitFor(() => expect(fetched).toHaveBeenCalled());
  await fetched.mock.results[0].value;
});

test('a reply that stalls after its headers is no answer', async () => {
  vi.useFakeTimers();
  vi.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response(new ReadableStream()));
  const failed = expect(api.request(poke, {})).rejects.toBeInstanceOf(api.NoAnswerError);
  await vi.advanceTimersByTimeAsync(3 * 20_000 + 1600);
  vi.useRealTimers();
  await failed;
});

test('a 401 removes the token and keeps the drafts, and logging out leaves only the language', async () => {
  const store = api.defineStore(
    { note: '', held: '' },
    { persistAs: 'loaded', inMemoryOnly: ['held'] },
  );
  const inMemory = api.defineStore({ cvv: '' });
  store.setState({ note: 'draft', held: 'secret' });
  inMemory.setState({ cvv: '123' });
  api.keep('step', 2);
  api.secureStorage.setItem('store.not-loaded', '{}');
  api.secureStorage.setItem('language', 'en');
  api.startSession('dead');

  await expect(api.request(poke, {})).rejects.toMatchObject({ name: 'Refusal', status: 401 });
  expect([api.hasSession(), store.getState(), inMemory.getState(), api.kept('step')]).toEqual([
    false,
    { note: 'draft', held: '' },
    { cvv: '' },
    2,
  ]);

  api.endSession();
  expect([store.getState().note, Object.keys(localStorage)]).toEqual(['', ['language']]);
});

test('a payment whose reply was lost outlasts a 401 and logging out, for its own LINE account alone', async () => {
  const logIn = (lineUserId) =>
    act(() => {
      api.secureStorage.setItem(api.STORAGE_KEYS.lineUserId, lineUserId);
      api.startSession('good');
    });
  logIn('payer');
  const store = api.defineDraft('lost');
  store.save({ amount: 1 });
  commit.mockClear();
  vi.spyOn(globalThis, 'fetch').mockImplementationOnce((request) => {
    api.startSession('dead');
    return loseReply(request);
  });
  const { result } = renderHook(() => api.useConfirmation(pay, store));
  await act(() => result.current.confirm({}));
  expect([api.hasSession(), store.getState().unsettled]).toEqual([false, true]);
  act(api.endSession);

  logIn('someone else');
  expect(store.getState().draft).toBeNull();
  logIn('payer');
  expect(api.defineDraft('lost').getState()).toMatchObject({
    draft: { amount: 1 },
    unsettled: true,
  });
  await waitFor(() => expect(store.getState()).toMatchObject({ result: {}, unsettled: false }));
  expect(commit).toHaveBeenCalledOnce();
  expect(localStorage.getItem('unsettled.lost')).toBeNull();
});

test('requests are counted while in flight, but for background ones', async () => {
  const { result } = renderHook(api.useInFlight);
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  vi.spyOn(globalThis, 'fetch').mockImplementation((request) =>
    gate.then(() => realFetch(request)),
  );
  const requests = [
    api.request(echo, { text: '' }),
    api.request(poke, {}),
    api.request(poke, {}, { background: true }),
  ];
  await waitFor(() => expect(result.current).toBe(2));
  release();
  await Promise.all(requests);
  await waitFor(() => expect(result.current).toBe(0));
});

test('stored values are encrypted, and a damaged one reads as missing', () => {
  api.secureStorage.setItem('key', 'ความลับ');
  expect(localStorage.getItem('key')).toMatch(/^[\w+/=]+$/);
  expect(api.secureStorage.getItem('key')).toBe('ความลับ');
  for (const damaged of ['plain', btoa('x'.repeat(48))]) {
    localStorage.setItem('key', damaged);
    expect(api.secureStorage.getItem('key')).toBeNull();
  }
});

test('a busy server is asked again after its delay, and its last refusal is final', async () => {
  const soon = commonErrors.refusal('busy', { retryAfterSeconds: 0.01 });
  const atTheDoor = async () => Response.json(replyOfRefusal(soon), { status: 503 });
  vi.spyOn(globalThis, 'fetch').mockImplementationOnce(atTheDoor).mockImplementationOnce(atTheDoor);
  await expect(api.request(poke, {})).resolves.toEqual({});
  expect(fetch).toHaveBeenCalledTimes(3);

  // Without a delay, an earlier step of the change may have been carried out.
  poked.mockRejectedValueOnce(commonErrors.refusal('busy'));
  await expect(api.request(poke, {})).rejects.toMatchObject({ code: 'busy' });
  expect(poked).toHaveBeenCalledTimes(2);
});

test('a payment whose reply was lost happens once, though its retry found the server busy', async () => {
  commit.mockClear();
  const refusal = replyOfRefusal(commonErrors.refusal('busy'));
  vi.spyOn(globalThis, 'fetch')
    .mockImplementationOnce(loseReply)
    .mockResolvedValueOnce(Response.json(refusal, { status: 503 }));
  await expect(api.request(pay, {})).rejects.toMatchObject({ code: 'busy' });
  await api.request(pay, {});
  expect(commit).toHaveBeenCalledTimes(1);
});
