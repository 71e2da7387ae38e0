import { randomUUID } from 'node:crypto';
import { commonErrors, defineCall, defineErrors, nothing, requestOutcome } from '@krapao/protocol';
import { sql } from 'drizzle-orm';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { appSettings, handle, handleOnce, readEnv } from '.';
import { schema } from './schema';
import { bootServer, wireClient } from './testing';

const errors = defineErrors('test', { wrong: [301, 'answer not correct'], poor: [409, 'Poor'] });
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
const echo = declare('test/echo', {
  access: 'public',
  input: z.object({ text: z.string() }),
  output: z.object({ text: z.string() }),
  topLevelFields: ['text'],
  successMessage: 'Echoed',
  acceptsBareInput: true,
});
const quiz = declare('test/quiz', { errors: ['wrong'] });
const lookUp = declare('test/lookUp', { looksUpMember: true });
const broken = declare('test/broken');
const finance = declare('test/finance', { access: 'staff', roles: ['finance'] });
const pay = declare('test/pay', {
  movesValue: true,
  input: z.object({ amount: z.int(), pinCode: z.string() }),
  output: z.object({ id: z.string() }),
  errors: ['poor'],
});

const commit = vi.fn(async (_tx, { input }) => {
  if (input.amount > 100) throw errors.refusal('poor');
  return { id: randomUUID() };
});
const secretTable = schema.table('missing', (t) => ({ value: t.text() }));
const tokenAs = (prefix, callerOf) => async (_db, token) => {
  if (!token.startsWith(prefix)) throw commonErrors.refusal('session_expired');
  return callerOf(token.slice(prefix.length));
};

const server = await bootServer({
  modules: () => [
    {
      name: 'test',
      authenticators: {
        member: tokenAs('m-', (memberId) => ({ kind: 'member', memberId, lineUserId: 'U1' })),
        staff: tokenAs('s-', (role) => ({ kind: 'staff', staffId: role, roles: [role] })),
      },
      calls: [
        handle(echo, async ({ input }) => ({ ...input, secret: 'not in the contract' })),
        handle(quiz, () => Promise.reject(errors.refusal('wrong'))),
        handle(lookUp, async () => ({})),
        handle(broken, ({ db }) =>
          db
            .select()
            .from(secretTable)
            .where(sql`value = ${'1000000000017'}`),
        ),
        handle(finance, async () => ({})),
        handleOnce(pay, { commit }),
      ],
    },
  ],
});
afterAll(() => server.stop());

let token;
beforeEach(() => {
  token = `m-${randomUUID()}`;
  commit.mockClear();
});
const codeOf = async (call, payload = {}, options = {}) =>
  (await server.send(call.path, payload, { token, ...options })).code;
const postRaw = async (path, body) =>
  (
    await fetch(`${server.url}/api/v1/${path}`, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json' },
    })
  ).json();

test('a reply is an envelope that holds only what the contract names', async () => {
  expect(await server.send(echo.path, { text: 'ไทย' })).toEqual({
    httpStatus: 200,
    status_code: '200',
    message: 'Echoed',
    data: { text: 'ไทย' },
    text: 'ไทย',
  });
  expect(await server.send(quiz.path, {}, { token })).toMatchObject({
    httpStatus: 200,
    status_code: '301',
    message: 'answer not correct',
    code: 'wrong',
  });
});

test('only a call that says so takes a bare input', async () => {
  expect(await postRaw(echo.path, '{"text":"bare"}')).toMatchObject({ data: { text: 'bare' } });
  expect(await postRaw(quiz.path, '{}')).toMatchObject({
    status_code: '400',
    code: 'gvkey_invalid',
  });
});

test('a gvkey must be signed with the app key, and within its minute', async () => {
  const codeWith = async (appKey, offsetMs) =>
    (
      await wireClient(
        server.url,
        appKey,
        () => new Date(server.clock.now().getTime() + offsetMs),
      ).send(echo.path, { text: '' })
    ).code;
  expect(await codeWith('test-app-key', -50_000)).toBeUndefined();
  expect(await codeWith('test-app-key', -70_000)).toBe('gvkey_expired');
  expect(await codeWith('test-app-key', 7_200_000)).toBe('gvkey_expired');
  expect(await codeWith('another', 0)).toBe('gvkey_invalid');
});

test('bad input is refused with its cause', async () => {
  expect(await server.send(echo.path, { text: 5 })).toMatchObject({
    httpStatus: 400,
    details: { field: 'text', problem: expect.stringContaining('string') },
  });
  expect(await codeOf(echo, null)).toBe('invalid_input');
  expect(await codeOf(echo, { text: '', list: Array(1001).fill(0) })).toBe('payload_too_complex');
  expect(await postRaw(echo.path, '{"text":')).toMatchObject({ code: 'invalid_input' });
  expect(await postRaw(echo.path, `{"text":"${'x'.repeat(2 ** 20)}"}`)).toMatchObject({
    status_code: '413',
    details: { maxMb: 1 },
  });
  expect(await postRaw('test/none', '{}')).toMatchObject({ status_code: '404', code: 'not_found' });
});

test('a call needs its kind of caller, and a payload may name only the caller', async () => {
  expect(await server.send(lookUp.path, {})).toMatchObject({ httpStatus: 401 });
  expect(await codeOf(lookUp, {}, { token: 's-admin' })).toBe('session_expired');
  expect(await codeOf(finance)).toBe('session_expired');
  expect(await codeOf(finance, {}, { token: 's-support' })).toBe('forbidden');
  expect(await codeOf(finance, {}, { token: 's-finance' })).toBeUndefined();
  expect(await codeOf(finance, {}, { token: 's-admin' })).toBeUndefined();
  expect(await codeOf(lookUp, { memberId: token.slice(2), userId: 'U1' })).toBeUndefined();
  expect(await codeOf(lookUp, { memberId: 'another' })).toBe('forbidden');
  expect(await codeOf(lookUp, { userId: 'U2' })).toBe('forbidden');
});

test('a key gives its first result again, and is refused for other content', async () => {
  const options = { token, idempotencyKey: 'key' };
  const first = await server.call(pay, { amount: 1, pinCode: '111111' }, options);
  expect(await server.call(pay, { pinCode: '222222', amount: 1 }, options)).toEqual(first);
  expect(await server.send(pay.path, { amount: 2, pinCode: '' }, options)).toMatchObject({
    httpStatus: 422,
  });
  expect(await server.call(requestOutcome, { idempotencyKey: 'key' }, { token })).toEqual({
    done: true,
    result: first,
  });
  expect(commit).toHaveBeenCalledOnce();
  expect(
    await server.call(requestOutcome, { idempotencyKey: 'key' }, { token: 'm-other' }),
  ).toMatchObject({ done: false });
});

test('a key that was found unused can no longer be used', async () => {
  expect(await server.call(requestOutcome, { idempotencyKey: 'late' }, { token })).toMatchObject({
    done: false,
  });
  expect(await codeOf(pay, { amount: 1, pinCode: '' }, { idempotencyKey: 'late' })).toBe(
    'idempotency_conflict',
  );
  expect(commit).not.toHaveBeenCalled();
});

test('a refusal leaves the key unused, and a key is required', async () => {
  expect(await codeOf(pay, { amount: 101, pinCode: '' }, { idempotencyKey: 'key' })).toBe('poor');
  expect(
    await codeOf(pay, { amount: 100, pinCode: '' }, { idempotencyKey: 'key' }),
  ).toBeUndefined();
  expect(await codeOf(pay, { amount: 1, pinCode: '' }, { idempotencyKey: '' })).toBe(
    'idempotency_key_required',
  );
});

test('maintenance blocks members, and not staff', async () => {
  await server.set(appSettings.maintenance, true);
  expect(await codeOf(lookUp)).toBe('maintenance');
  expect(await codeOf(finance, {}, { token: 's-finance' })).toBeUndefined();
  expect(await (await fetch(`${server.url}/config.json`)).json()).toMatchObject({
    maintenance: { on: true },
  });
  await server.set(appSettings.maintenance, false);
});

test('a crash is logged without values, tokens or query strings', async () => {
  expect(await server.send(`${broken.path}?code=hidden`, {}, { token })).toMatchObject({
    httpStatus: 500,
    message: 'Some error happened in the server',
  });
  const logged = server.logs.splice(0).join('');
  expect(logged).toContain('42P01');
  for (const secret of ['1000000000017', token, 'hidden']) expect(logged).not.toContain(secret);
});

test('OpenAPI describes every call, under security headers', async () => {
  const response = await fetch(`${server.url}/api/v1/openapi.json`);
  const { post } = (await response.json()).paths['/api/v1/test/pay'];
  expect(post.parameters.map(({ name }) => name)).toEqual(['gvkey', 'idempotency-key']);
  expect(
    post.requestBody.content['application/json'].schema.properties.payload.contentSchema.required,
  ).toEqual(['amount', 'pinCode']);
  expect(response.headers.get('content-security-policy')).toContain(
    "script-src 'self' 'wasm-unsafe-eval' https://static.line-scdn.net/lui/;",
  );
  expect(response.headers.get('x-content-type-options')).toBe('nosniff');
});

test('every bad variable is named at once, without its value', () => {
  const read = () => readEnv({ A: '', B: 'hunter2' }, { A: z.string(), B: z.url() });
  expect(read).toThrow(/A is not set\n {2}- B: Invalid URL$/);
});
