import { getProfile } from '@krapao/member/contract';
import { MINUTE_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import { sendEmailCode, verifyEmail } from '../../contract';
import { bootAccount } from '../../testing';

const server = await bootAccount();
afterAll(() => server.stop());

async function ask(member, email) {
  const { otpRef } = await member.call(sendEmailCode, { email });
  return { email, otpRef, code: await server.otpOf(email.trim().toLowerCase()) };
}
const refusal = (member, call, input) => member.call(call, input).catch(({ code }) => code);
const wrong = (answer) => ({ ...answer, code: answer.code === '000000' ? '000001' : '000000' });

test('an address changes only with its own code, entered by whoever asked', async () => {
  const member = await server.addMember({ email: 'old@example.com' });
  const answer = await ask(member, ' New@Example.com ');
  expect(await refusal(member, verifyEmail, wrong(answer))).toBe('otp_invalid');
  expect(await refusal(member, verifyEmail, { ...answer, email: 'x@example.com' })).toBe(
    'otp_invalid',
  );
  expect(await refusal(await server.addMember(), verifyEmail, answer)).toBe('otp_invalid');
  expect(await member.call(getProfile, {})).toMatchObject({ email: 'old@example.com' });

  await member.call(verifyEmail, answer);
  expect(await member.call(getProfile, {})).toMatchObject({
    email: 'new@example.com',
    emailVerified: true,
  });
  expect(await refusal(member, sendEmailCode, { email: 'NEW@example.com' })).toBe(
    'email_unchanged',
  );
});

test('that an address is taken is told only after the right code', async () => {
  const first = await server.addMember();
  const second = await server.addMember();
  await first.call(verifyEmail, await ask(first, 'one@example.com'));
  server.clock.advance(MINUTE_MS);

  const answer = await ask(second, 'one@example.com');
  expect(await refusal(second, verifyEmail, wrong(answer))).toBe('otp_invalid');
  expect(await refusal(second, verifyEmail, answer)).toBe('email_taken');
  expect(await second.call(getProfile, {})).toMatchObject({ email: null });
});

test.each(['', 'nobody', 'a@example.com, b@example.com', 'a@example.com\nBcc: b@example.com'])(
  '%j is not an address',
  async (email) => {
    expect(await refusal(await server.addMember(), sendEmailCode, { email })).toBe('email_invalid');
  },
);

test('a member cannot write to address after address', async () => {
  const member = await server.addMember();
  for (let i = 0; i < 10; i++) await ask(member, `friend${i}@example.com`);
  expect(await refusal(member, sendEmailCode, { email: 'more@example.com' })).toBe('rate_limited');
  expect(await server.emailsOf('more@example.com')).toEqual([]);
});
