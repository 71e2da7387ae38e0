import { defineCall, nothing, urlPathOf } from '@krapao/protocol';
import { afterAll, expect, test } from 'vitest';
import { countAgainstLimit, handle, handleOnce, serveImport } from '.';
import { bootServer } from './testing';

const MB = 2 ** 20;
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
const read = declare('test/read', { readOnly: true, acceptsBareInput: true });
const pay = declare('test/pay', { movesValue: true });
const lookUp = declare('test/lookUp', { looksUpMember: true });
const IMPORT = { path: 'test/import', by: 'member' };
const done = async () => ({});

const server = await bootServer({
  modules: () => [
    {
      name: 'test',
      authenticators: { member: async (_db, memberId) => ({ kind: 'member', memberId }) },
      calls: [handle(read, done), handle(lookUp, done), handleOnce(pay, { commit: done })],
      routes: serveImport(
        IMPORT,
        async ({ bytes }) => ({ added: bytes.length, problems: [] }),
        async () => Buffer.alloc(0),
      ),
    },
  ],
});
afterAll(() => server.stop());

async function post({ path }, body) {
  const headers = { authorization: 'Bearer poster', 'content-type': 'application/json' };
  return (await fetch(server.url + urlPathOf(path), { method: 'POST', body, headers })).json();
}

test.each([
  ['JSON', 1, read],
  ['an import', 50, IMPORT],
])('%s may be %d MB, and not a byte more', async (_what, maxMb, to) => {
  expect(await post(to, '{}'.padEnd(maxMb * MB))).toMatchObject({ status_code: '200' });
  expect(await post(to, '{}'.padEnd(maxMb * MB + 1))).toMatchObject({
    code: 'payload_too_large',
    details: { maxMb },
  });
});

const nested = (depth) => (depth === 1 ? {} : { inner: nested(depth - 1) });
const listed = (length) => ({ list: Array(length).fill(0) });

test.each([
  ['maxDepth', 20, nested],
  ['maxItems', 1000, listed],
])('a decrypted payload has a %s of %d', async (name, max, payloadOf) => {
  const send = (size) => server.send(read.path, payloadOf(size), { token: 'sender' });
  expect(await send(max)).toMatchObject({ httpStatus: 200 });
  expect(await send(max + 1)).toMatchObject({
    code: 'payload_too_complex',
    details: { [name]: max },
  });
});

test.each([
  [600, 'reads', 1, read],
  [120, 'payments', 1, pay],
  [60, 'look-ups', 60, lookUp],
])('a member has %d %s in %d min', async (max, name, windowMinutes, { path }) => {
  const send = (token = 'busy') => server.send(path, {}, { token });
  await send();
  const limit = { name, max, windowSeconds: windowMinutes * 60 };
  for (let n = 2; n < max; n++) await countAgainstLimit(server.db, 'member:busy', limit);
  expect(await send()).toMatchObject({ httpStatus: 200 });
  expect(await send()).toMatchObject({ httpStatus: 429, details: { max, windowMinutes } });
  expect(await send('another')).toMatchObject({ httpStatus: 200 });
  server.clock.advance(windowMinutes * 60_000);
  expect(await send()).toMatchObject({ httpStatus: 200 });
});
