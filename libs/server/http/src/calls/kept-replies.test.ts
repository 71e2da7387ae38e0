import { randomUUID } from 'node:crypto';
import { commonErrors, defineCall, defineErrors } from '@krapao/protocol';
import { MINUTE_MS } from '@krapao/thai';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { handle } from '..';
import { bootServer } from '../testing';

const errors = defineErrors('test', { wrong: [403, 'Wrong'] });
const change = defineCall({
  path: 'test/change',
  summary: 'Changes something',
  access: 'member',
  input: z.object({ text: z.string() }),
  output: z.object({ secret: z.string() }),
  errors: ['wrong'],
  makesStale: [],
});
const reveal = defineCall({ ...change, path: 'test/reveal', repeatable: true });

const run = vi.fn();
const ended = new Set();
async function member(_db, token) {
  if (ended.has(token)) throw commonErrors.refusal('session_expired');
  return { kind: 'member', memberId: token };
}
const server = await bootServer({
  modules: () => [
    { name: 'test', authenticators: { member }, calls: [handle(change, run), handle(reveal, run)] },
  ],
});
afterAll(() => server.stop());

let sender;
beforeEach(() => {
  sender = { token: randomUUID(), idempotencyKey: randomUUID() };
  run.mockReset().mockImplementation(async () => ({ secret: randomUUID() }));
});
const send = (more?, text = 'a', call = change) =>
  server.send(call.path, { text }, { ...sender, ...more });

test('twins that arrive together run once, and get the same reply', async () => {
  const replies = await Promise.all(Array.from({ length: 8 }, () => send()));
  expect(new Set(replies.map(({ data }) => data.secret)).size).toBe(1);
  expect(run).toHaveBeenCalledOnce();
});

test('a repeat is answered although the first request ended the session, and nothing else is', async () => {
  const first = await send();
  ended.add(sender.token);
  expect(await send()).toEqual(first);
  expect((await send({}, 'b')).code).toBe('session_expired');
});

test('nobody else gets the reply with the key, and the database does not show it', async () => {
  const { secret } = (await send()).data;
  expect((await send({ token: 'another' })).data.secret).not.toBe(secret);
  const stored = JSON.stringify(await server.db.query('select * from http.kept_replies'));
  for (const hidden of [secret, sender.token, sender.idempotencyKey])
    expect(stored).not.toContain(hidden);
});

test('a refusal counts once, and an outage is tried again', async () => {
  run.mockRejectedValueOnce(errors.refusal('wrong'));
  expect([(await send()).code, (await send()).code]).toEqual(['wrong', 'wrong']);
  expect(run).toHaveBeenCalledOnce();

  run.mockRejectedValueOnce(commonErrors.refusal('service_unavailable'));
  expect([(await send({}, 'b')).httpStatus, (await send({}, 'b')).httpStatus]).toEqual([503, 200]);
});

test('a request that died with its replica is run again after ten seconds', async () => {
  let release;
  run.mockImplementationOnce(() => new Promise((resolve) => (release = resolve)));
  const first = send();
  await vi.waitUntil(() => release, 15_000);
  const repeat = send();
  const passing = setInterval(() => server.clock.advance(10_000), 200);
  expect((await repeat.finally(() => clearInterval(passing))).httpStatus).toBe(200);
  expect(run).toHaveBeenCalledTimes(2);
  release({ secret: 'late' });
  await first;
});

test('a repeatable call runs each time', async () => {
  await send({}, 'a', reveal);
  await send({}, 'a', reveal);
  expect(run).toHaveBeenCalledTimes(2);
});

test('a reply is kept for ten minutes', async () => {
  await send();
  server.clock.advance(9 * MINUTE_MS);
  await send();
  expect(run).toHaveBeenCalledOnce();
  server.clock.advance(MINUTE_MS);
  await server.runSchedule('http.prune-kept-replies');
  expect(await server.db.query('select from http.kept_replies')).toEqual([]);
});

test('a complaint about the input comes in both languages', async () => {
  const { details } = await send({}, 7);
  expect(details).toMatchObject({
    field: 'text',
    problem: expect.stringMatching(/expected string/),
  });
  expect(details.th).toMatch(/^ประเภทข้อมูลไม่ถูกต้อง/);
});
