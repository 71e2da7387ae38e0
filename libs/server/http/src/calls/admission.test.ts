import { busy } from '@krapao/load';
import { defineCall, nothing } from '@krapao/protocol';
import { hasPostgres } from '@krapao/testing';
import { afterAll, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { appSettings } from '../app-settings';
import { bootServer } from '../testing';
import { CAPACITY, createAdmission, whenCallerLeaves } from './admission';
import { handle, handleOnce } from './handler';

const declare = (path, more) =>
  defineCall({
    path,
    summary: path,
    access: 'member',
    input: z.object({ row: z.string() }),
    output: nothing,
    errors: [],
    ...more,
  });
const buy = declare('test/buy', { movesValue: true, makesStale: [] });
const look = declare('test/look', { readOnly: true });
const lock = declare('test/lock', { movesValue: true, makesStale: [] });

const begun = [];
const arrived = [];
let gate = Promise.resolve();
const server = await bootServer({
  capacity: {
    ...CAPACITY,
    row: { atOnce: 1, mostWaiting: 2 },
    member: { lockMs: 50, silenceMs: 60_000 },
  },
  modules: () => [
    {
      name: 'test',
      authenticators: { member: async (_db, token) => ({ kind: 'member', memberId: token }) },
      calls: [
        handle(look, async () => ({})),
        handleOnce(lock, {
          commit: (tx) => tx.query('select pg_advisory_xact_lock(7)').then(() => ({})),
        }),
        handleOnce(buy, {
          contendsFor: ({ row }) => (arrived.push(row), [row]),
          async prepare({ caller, input }) {
            begun.push(caller.memberId);
            if (input.row === 'hot') await gate;
          },
          commit: async () => ({}),
        }),
      ],
    },
  ],
});
afterAll(() => server.stop());

const send = (token, row, call = buy) => server.send(call.path, { row }, { token });

test('a crowd on one row waits or is refused, and holds up nobody else', async () => {
  let open;
  gate = new Promise((resolve) => (open = resolve));
  const crowd = [];
  for (const token of ['a', 'b', 'c']) {
    crowd.push(send(token, 'hot'));
    await vi.waitUntil(() => arrived.length === crowd.length, 30_000);
  }

  expect(await send('d', 'hot')).toMatchObject({ httpStatus: 503, code: 'busy' });
  expect(await send('e', 'cold')).toMatchObject({ httpStatus: 200 });
  expect(await send('d', 'hot', look)).toMatchObject({ httpStatus: 200 });
  open();
  expect((await Promise.all(crowd)).map(({ httpStatus }) => httpStatus)).toEqual([200, 200, 200]);
  expect(begun).toEqual(['a', 'e', 'b', 'c']);
});

test('a request whose caller has gone is never begun', async () => {
  const admit = createAdmission({ ...CAPACITY, changes: { atOnce: 1 } });
  const raw = Object.assign(new EventTarget(), {
    once: (name, on) => raw.addEventListener(name, on),
  });
  const arrival = { call: buy, token: 'a', rows: [] };
  const work = vi.fn();
  void admit(
    { ...arrival, signal: new AbortController().signal },
    () => new Promise(() => undefined),
  );
  const second = admit({ ...arrival, signal: whenCallerLeaves({ raw }) }, work);
  raw.dispatchEvent(new Event('close'));
  await expect(second).rejects.toMatchObject({ code: 'busy' });
  expect(work).not.toHaveBeenCalled();
});

test('a change that meets a full line halfway is not repeated by the app', async () => {
  const meetFullLine = (call) =>
    createAdmission(CAPACITY)({ call, rows: [] }, () => Promise.reject(busy())).catch(
      ({ code, details }) => [code, details.retryAfterSeconds],
    );
  expect(await meetFullLine(declare('test/change'))).toEqual(['busy', undefined]);
  expect(await meetFullLine(buy)).toEqual(['busy', 1]);
});

test.runIf(hasPostgres())(
  'a payment that waits too long for a lock is busy, and keeps its key',
  async () => {
    const pay = () => server.send(lock.path, { row: '' }, { token: 'a', idempotencyKey: 'key' });
    await server.db.transaction(async (tx) => {
      await tx.query('select pg_advisory_xact_lock(7)');
      expect(await pay()).toMatchObject({ code: 'busy', details: { retryAfterSeconds: 1 } });
    });
    expect(await pay()).toMatchObject({ httpStatus: 200 });
  },
);

test('the configuration is read once for all, and again when a setting changes', async () => {
  const read = async () => (await (await fetch(`${server.url}/config.json`)).json()).blockDevTools;
  await server.db.ping();
  await read();
  const statements = vi.spyOn(server.db, 'query');
  expect(await Promise.all([read(), read(), read()])).toEqual([true, true, true]);
  expect(statements).not.toHaveBeenCalled();
  await server.set(appSettings.blockDevTools, false);
  expect(await read()).toBe(false);
});

test('a read is counted without a logged write', async () => {
  await send('reader', '', look);
  const counted = await server.db.query(
    `select relpersistence as kind from http.minute_counters c join pg_class on oid = c.tableoid
     where key = 'reads:member:reader'`,
  );
  expect(counted).toEqual([{ kind: 'u' }]);
});
