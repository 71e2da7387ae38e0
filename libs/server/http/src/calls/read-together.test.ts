import { askedReads, commonErrors, defineCall, nothing, requestReads } from '@krapao/protocol';
import { afterAll, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { handle } from '..';
import { appSettings } from '../app-settings';
import { bootServer } from '../testing';

let balance = 1;
const read = (path, more) =>
  handle(
    defineCall({
      path,
      summary: path,
      access: 'member',
      readOnly: true,
      quick: true,
      input: nothing,
      output: z.object({ for: z.nullable(z.string()), balance: z.int() }),
      errors: [],
      ...more,
    }),
    async ({ caller }) => {
      if (path === 'broken') throw new Error('A fault');
      return { for: caller?.kind ?? null, balance, secret: 'not in the contract' };
    },
  );
const logIn = defineCall({
  path: 'logIn',
  summary: '',
  access: 'line',
  opensSession: true,
  input: z.object({ reads: z.optional(askedReads) }),
  output: z.object({ token: z.string() }),
  errors: [],
  makesStale: [],
});
const READS = {
  own: {},
  open: { access: 'public' },
  personal: { access: 'public', knowsMember: true },
  either: { access: 'line-or-member' },
  guests: { access: 'line' },
  counter: { whileConfined: true },
  staff: { access: 'staff', roles: ['finance'] },
  slow: { quick: undefined },
  change: { readOnly: undefined },
  lookUp: { looksUpMember: true },
  picky: { input: z.object({ id: z.int() }) },
  broken: {},
};

const server = await bootServer({
  modules: () => [
    {
      name: 'test',
      authenticators: {
        line: async (_db, lineUserId) => ({ kind: 'line', lineUserId, memberId: null }),
        async member(_db, memberId) {
          if (memberId === 'dead') throw commonErrors.refusal('session_expired');
          const confinedTo = memberId === 'cashier' ? '/counter' : null;
          return { kind: 'member', memberId, lineUserId: 'U1', confinedTo };
        },
      },
      calls: [
        ...Object.entries(READS).map(([path, more]) => read(path, more)),
        handle(logIn, async ({ caller }) => ({ token: caller.lineUserId })),
      ],
    },
  ],
});
afterAll(() => server.stop());

const paths = [...Object.keys(READS), 'unknown'];
const all = paths.map((path) => ({ path, input: {} }));
const answered = ({ answers }) =>
  Object.fromEntries(answers.flatMap((it, index) => (it ? [[paths[index], it.data.for]] : [])));

test('each caller gets only the quick reads that they could make alone', async () => {
  const ask = async (caller) => answered(await server.call(requestReads, { reads: all }, caller));
  expect(await ask({ token: 'a' })).toEqual({
    own: 'member',
    open: null,
    personal: 'member',
    either: 'member',
    counter: 'member',
  });
  expect(await ask({ idToken: 'U' })).toEqual({
    open: null,
    personal: null,
    either: 'line',
    guests: 'line',
  });
  for (const [caller, code] of [
    [{}, 'id_token_invalid'],
    [{ token: 'dead' }, 'session_expired'],
    [{ token: 'cashier' }, 'session_confined'],
  ])
    expect((await server.send(requestReads.path, { reads: all }, caller)).code).toBe(code);
});

test('a read that names another member is left out, and an answer holds only its contract', async () => {
  const reads = ['a', 'b'].map((memberId) => ({ path: 'own', input: { memberId } }));
  expect(await server.call(requestReads, { reads }, { token: 'a' })).toEqual({
    answers: [{ data: { for: 'member', balance } }, null],
  });
});

test('each read counts against the limit, and too many at once are refused', async () => {
  const ask = async (count) =>
    (await server.send(requestReads.path, { reads: Array(count).fill(all[0]) }, { token: 'c' }))
      .code;
  expect(await ask(21)).toBe('invalid_input');
  for (let sent = 0; sent < 28; sent++) expect(await ask(20)).toBeUndefined();
  expect(await ask(20)).toBe('rate_limited');
});

test('a login answers its reads as the new session, and afresh when it is repeated', async () => {
  const send = async (idToken, reads) =>
    (await server.send('logIn', { reads }, { idToken, idempotencyKey: 'one' })).data;
  expect(await send('d', undefined)).toEqual({ token: 'd' });
  expect(answered(await send('cashier', all))).toEqual({
    open: null,
    personal: 'member',
    counter: 'member',
  });
  await send('d', [all[0]]);
  balance = 2;
  expect((await send('d', [all[0]])).answers).toEqual([{ data: { for: 'member', balance: 2 } }]);
});

test('a repeated login reads nothing past the limit, in maintenance or once its session is over', async () => {
  const reads = Array(20).fill(all[0]);
  const send = async (idToken) =>
    (await server.send('logIn', { reads }, { idToken, idempotencyKey: 'two' })).data;
  for (let sent = 0; sent < 30; sent++) expect((await send('e')).answers).toHaveLength(20);
  expect(await send('e')).toEqual({ token: 'e' });
  expect(await send('dead')).toEqual({ token: 'dead' });

  await send('f');
  await server.set(appSettings.maintenance, true);
  expect(await send('f')).toEqual({ token: 'f' });
});
