import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { Line, Lines } from './line';

afterEach(() => vi.useRealTimers());

function heldLine(limits) {
  const line = new Line({ atOnce: 1, ...limits });
  const begun = [];
  let release;
  const first = line.run(() => new Promise((resolve) => (release = resolve)));
  const join = (name, turn) => line.run(async () => begun.push(name), turn);
  return { line, begun, join, release: () => (release(), first) };
}

test('a burst waits in order, and the one past the bound is refused at once', async () => {
  const { line, begun, join, release } = heldLine({ mostWaiting: 2 });
  const waiting = [join('a'), join('b')];
  await expect(join('c')).rejects.toMatchObject({ status: 503, details: { retryAfterSeconds: 1 } });
  await Promise.all([release(), ...waiting]);
  expect(begun).toEqual(['a', 'b']);
  expect(line.isIdle).toBe(true);
});

test('a slow line turns newcomers away, and still serves those in it', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const { begun, join, release } = heldLine({ slowAfterMs: 1000 });
  const waiting = [join('a')];
  vi.advanceTimersByTime(1000);
  waiting.push(join('b'));
  vi.advanceTimersByTime(1);
  await expect(join('c')).rejects.toMatchObject({ code: 'busy' });
  await Promise.all([release(), ...waiting]);
  await join('d');
  expect(begun).toEqual(['a', 'b', 'd']);
});

test('urgent work goes ahead, and work whose caller has gone is dropped', async () => {
  const { begun, join, release } = heldLine();
  const gone = new AbortController();
  const waiting = [
    join('photo'),
    join('gone', gone),
    join('slip', { urgent: true }),
    join('id', { urgent: true }),
  ];
  gone.abort();
  await Promise.allSettled([release(), ...waiting]);
  expect(begun).toEqual(['slip', 'id', 'photo']);
});

test('one key’s line holds up no other', async () => {
  const lines = new Lines({ atOnce: 1 });
  const begun = [];
  for (const key of ['a', 'a', 'b']) void lines.run(key, () => new Promise(() => begun.push(key)));
  await setImmediate();
  expect(begun).toEqual(['a', 'b']);
});
