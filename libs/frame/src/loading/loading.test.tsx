// @vitest-environment jsdom
import { request } from '@krapao/api-client';
import { requestOutcome } from '@krapao/protocol';
import { act, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AppProviders } from '..';
import { loadChunk } from './lazy-screen';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a chunk times out after 120,000 ms as a ChunkLoadError', async () => {
  const failed = vi.fn();
  loadChunk(() => new Promise(() => undefined)).catch(failed);
  await vi.advanceTimersByTimeAsync(119_999);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(failed.mock.calls[0][0]).toMatchObject({ name: 'ChunkLoadError', type: 'timeout' });
});

test('a lost script is a ChunkLoadError, and a lost style sheet has its code', async () => {
  const fail = (message) => loadChunk(() => Promise.reject(new Error(message)));
  await expect(fail('Failed to fetch')).rejects.toMatchObject({
    name: 'ChunkLoadError',
    code: undefined,
  });
  await expect(fail('Unable to preload CSS for /a.css')).rejects.toMatchObject({
    code: 'CSS_CHUNK_LOAD_FAILED',
  });
});

test('the loading overlay comes after 150 ms, and stays until the last request ends', async () => {
  const answers = [];
  vi.spyOn(globalThis, 'fetch').mockImplementation(
    () => new Promise((resolve) => answers.push(resolve)),
  );
  const answer = (index) => answers[index](Response.json({ status_code: '200', data: {} }));
  const wait = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));
  render(<AppProviders />);

  const requests = await act(async () =>
    ['1', '2'].map((idempotencyKey) => request(requestOutcome, { idempotencyKey })),
  );
  await wait(149);
  expect(screen.queryByRole('progressbar')).toBeNull();
  await wait(1);
  answer(0);
  await act(() => requests[0]);
  expect(screen.getByRole('progressbar')).toBeInTheDocument();
  answer(1);
  await act(() => requests[1]);
  expect(screen.queryByRole('progressbar')).toBeNull();
});
