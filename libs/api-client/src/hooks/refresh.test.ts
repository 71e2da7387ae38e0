// @vitest-environment jsdom
import { handle, handleOnce } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { cursor, defineCall, nothing, pageOf } from '@krapao/protocol';
import { QueryClientProvider } from '@tanstack/react-query';
import { act, renderHook, waitFor } from '@testing-library/react';
import { createElement } from 'react';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import * as api from '..';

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
const balance = declare('points/balance', { readOnly: true, follows: ['money'] });
const notes = declare('notes/list', { readOnly: true });
const addNote = declare('notes/add', { makesStale: [notes] });
const pay = declare('wallet/pay', { movesValue: true, makesStale: [] });
const numbers = declare('numbers/list', {
  readOnly: true,
  input: z.object({ cursor }),
  output: pageOf(z.int()),
});

const read = [];
const noted = (call) => handle(call, async () => (read.push(call.path), {}));
const readPage = vi.fn();
const calls = [
  noted(balance),
  noted(notes),
  handle(addNote, async () => ({})),
  handleOnce(pay, { commit: async () => ({}) }),
  handle(numbers, ({ input }) => readPage(input.cursor)),
];
const authenticators = { member: async () => ({ kind: 'member', memberId: '1' }) };
const server = await bootServer({ modules: () => [{ name: 'test', calls, authenticators }] });
afterAll(() => server.stop());

beforeEach(async () => {
  api.configureApi({
    baseUrl: server.url,
    appKey: (await api.fetchPublicConfig(server.url)).appKey,
  });
  api.startSession('any');
  api.queryClient.clear();
  readPage.mockReset();
});

const wrapper = ({ children }) =>
  createElement(QueryClientProvider, { client: api.queryClient }, children);
const settled = () => waitFor(() => expect(api.queryClient.isFetching()).toBe(0));

test.each([
  ['the reads that it names', addNote, ['notes/list']],
  ['another library’s balance, when it moves value', pay, ['points/balance']],
])('a call refreshes only %s', async (_what, call, expected) => {
  renderHook(() => [api.useCall(balance, {}), api.useCall(notes, {})], { wrapper });
  await settled();
  read.length = 0;
  await act(() => api.request(call, {}));
  await settled();
  expect(read).toEqual(expected);
});

async function openNumbers() {
  readPage.mockResolvedValueOnce({ items: [1, 2], nextCursor: '2' });
  const { result } = renderHook(() => ({ ...api.usePagedCall(numbers, {}) }), { wrapper });
  await waitFor(() => expect(result.current.data).toEqual([1, 2]));
  return result;
}

test('a dropped item does not come back with a page that was on its way', async () => {
  const list = await openNumbers();
  let resolve;
  readPage.mockReturnValueOnce(new Promise((given) => (resolve = given)));
  void list.current.fetchNextPage();
  await waitFor(() => expect(readPage).toHaveBeenCalledTimes(2));
  api.dropItems(numbers, (item) => item === 1);
  resolve({ items: [3], nextCursor: null });
  await waitFor(() => expect(list.current.data).toEqual([2, 3]));
  expect(readPage).toHaveBeenCalledTimes(2);
});

test('a list that was emptied of all it had loaded reads on', async () => {
  const list = await openNumbers();
  readPage.mockResolvedValueOnce({ items: [3], nextCursor: null });
  api.dropItems(numbers, (item) => item < 3);
  await waitFor(() => expect(list.current.data).toEqual([3]));
});
