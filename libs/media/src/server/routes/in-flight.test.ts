import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createInFlight } from './in-flight';

const BOUNDS = {
  pictures: { atOnce: 2, mostWaiting: 1 },
  documents: { atOnce: 1, mostWaiting: 0 },
  uploaderBytes: 10,
  replicaBytes: 15,
  idleMs: 60_000,
};

function uploads(bounds) {
  const inFlight = createInFlight({ ...BOUNDS, ...bounds });
  return async (subject, bytes, purpose = {}) => {
    const body = new PassThrough();
    body.write(Buffer.alloc(bytes));
    const outcome = inFlight({ subject, purpose }, body, buffer).then(
      ({ length }) => length,
      ({ code }) => code,
    );
    await setImmediate();
    return { outcome, end: () => (body.end(), outcome) };
  };
}

test('one member has a few under way, and neither their slip nor another member waits', async () => {
  const begin = uploads();
  const own = [await begin('a', 1), await begin('a', 2), await begin('a', 3)];
  expect(await (await begin('a', 1)).outcome).toBe('too_many_uploads');
  expect(await (await begin('a', 4, { urgent: true })).end()).toBe(4);
  expect(await (await begin('b', 5)).end()).toBe(5);
  expect(await Promise.all(own.map(({ end }) => end()))).toEqual([1, 2, 3]);
});

test('bytes count against the member and the replica, until the upload ends', async () => {
  const begin = uploads();
  const first = await begin('a', 10);
  expect(await (await begin('a', 1)).outcome).toBe('too_many_uploads');
  expect(await (await begin('b', 6)).outcome).toBe('too_many_uploads');
  expect(await (await begin('b', 6, { urgent: true })).end()).toBe(6);
  await first.end();
  expect(await (await begin('b', 10)).end()).toBe(10);
});

test('videos have a shorter line than pictures', async () => {
  const begin = uploads();
  const first = await begin('a', 1, { kind: 'video' });
  expect(await (await begin('a', 1, { kind: 'video' })).outcome).toBe('too_many_uploads');
  expect([await (await begin('a', 2)).end(), await first.end()]).toEqual([2, 1]);
});

test('one that stops arriving is cut off', async () => {
  expect(await (await uploads({ idleMs: 1 })('a', 1)).outcome).toBe('upload_stalled');
});
