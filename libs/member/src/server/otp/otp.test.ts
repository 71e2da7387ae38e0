import { setFault } from '@krapao/http/stand-in';
import { randomDigits } from '@krapao/keys';
import { hasPostgres } from '@krapao/testing';
import { HOUR_MS, MINUTE_MS } from '@krapao/thai';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { createOtp } from '..';
import { bootWithMembers } from '../../testing';

const server = await bootWithMembers({
  modules: () => [],
  engine: hasPostgres() ? 'postgres' : 'pglite',
});
afterAll(() => server.stop());

const otp = createOtp(server);
let challenge;
beforeEach(
  () => (challenge = { purpose: 'test', to: `08${randomDigits(8)}`, owner: 'me', language: 'th' }),
);

const outcomeOf = (promise) =>
  promise.then(
    () => 'ok',
    ({ code }) => code,
  );
const trySend = () => outcomeOf(otp.send(server.db, challenge));
const answer = (sent, change) =>
  outcomeOf(otp.verify(server.db, { ...challenge, ...sent, ...change }));
const guess = (sent) => answer(sent, { code: 'wrong' });

async function send() {
  const { otpRef } = await otp.send(server.db, challenge);
  return { otpRef, code: await server.otpOf(challenge.to) };
}

test('a code works once, for its owner and its purpose alone', async () => {
  const sent = await send();
  const [text] = await server.smsOf(challenge.to);
  expect([text.includes(sent.otpRef), text.match(/\d{6,}/g)]).toEqual([true, [sent.code]]);
  expect(await answer(sent, { owner: 'other' })).toBe('otp_invalid');
  expect(await answer(sent, { purpose: 'other' })).toBe('otp_invalid');
  expect([await answer(sent), await answer(sent)]).toEqual(['ok', 'otp_expired']);
});

test('a code lasts five minutes', async () => {
  const sent = await send();
  server.clock.advance(5 * MINUTE_MS);
  expect(await answer(sent)).toBe('otp_expired');
});

test('a resend voids the old code and keeps the failures, which clear after 30 minutes', async () => {
  const first = await send();
  for (let i = 0; i < 3; i++) await guess(first);
  server.clock.advance(MINUTE_MS);
  const second = await send();
  expect([await answer(first), await guess(second), await answer(second)]).toEqual([
    'otp_invalid',
    'otp_invalid',
    'otp_locked',
  ]);
  server.clock.advance(30 * MINUTE_MS);
  expect(await answer(await send())).toBe('ok');
});

test('a number gets one a minute, five an hour and ten a Bangkok day', async () => {
  server.clock.set('2031-01-01T10:00:00Z');
  for (let hour = 0; hour < 2; hour++) {
    for (let minute = 0; minute < 5; minute++) {
      expect(await trySend()).toBe('ok');
      if (minute === 0) expect(await trySend()).toBe('otp_too_soon');
      server.clock.advance(MINUTE_MS);
    }
    expect(await trySend()).toBe('otp_send_limit');
    server.clock.advance(HOUR_MS);
  }
  server.clock.set('2031-01-01T16:50:00Z');
  expect(await trySend()).toBe('otp_send_limit');
  server.clock.set('2031-01-01T17:00:00Z');
  expect(await trySend()).toBe('ok');
});

test('an outage uses up no send, and leaves the earlier code alive', async () => {
  const sent = await send();
  server.clock.advance(MINUTE_MS);
  await setFault(server.db, 'sms', 'failing');
  for (let i = 0; i < 11; i++) expect(await trySend()).toBe('otp_send_failed');
  await setFault(server.db, 'sms', 'none');
  expect([await answer(sent), await trySend()]).toEqual(['ok', 'ok']);
});

test('an email address gets its code by mail', async () => {
  challenge.to = 'mali@example.com';
  expect(await answer(await send())).toBe('ok');
});

test.runIf(hasPostgres())(
  'of parallel requests one is sent, and of a hundred guesses five are answered',
  async () => {
    const sends = await Promise.all(Array.from({ length: 10 }, trySend));
    expect(sends.filter((outcome) => outcome === 'ok')).toHaveLength(1);
    const guesses = await Promise.all(Array.from({ length: 100 }, () => guess({ otpRef: '' })));
    expect(guesses.sort()).toEqual([
      ...Array(5).fill('otp_invalid'),
      ...Array(95).fill('otp_locked'),
    ]);
  },
);
