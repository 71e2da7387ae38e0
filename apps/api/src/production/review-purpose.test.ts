import { leaveMarks } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { bootWithMembers } from '@krapao/member/testing';
import { afterAll, expect, test } from 'vitest';
import { reviewPurpose } from './review-purpose';

const real = await bootWithMembers({ modules: () => [] });
const rehearsal = await bootServer({ modules: () => [] });
await leaveMarks(rehearsal.db, { rehearsal: 'yes' });
afterAll(() => Promise.all([real.stop(), rehearsal.stop()]));

test.each([
  { SCB_URL: 'https://api-sandbox.partners.scb/partners/sandbox' },
  { SCB_URL: 'https://api-uat.partners.scb/partners' },
  { SCB_URL: 'https://proxy.example/partners/sandbox' },
  { TWOC2P_URL: 'https://sandbox-pgw.2c2p.com' },
  { TWOC2P_PAYOUT_URL: 'https://SANDBOX-pgw.2c2p.com' },
  { TWOC2P_ACTION_URL: 'https://demo2.2c2p.com/PaymentAction/2.0/action' },
])('%j is only for a database that is known to be a rehearsal’s', async (env) => {
  expect(await reviewPurpose(env, rehearsal.db)).toEqual([]);
  expect(await reviewPurpose(env, real.db)).toEqual([expect.stringContaining('real balances')]);
  expect(await reviewPurpose(env)).toEqual([expect.stringContaining('cannot be read')]);
});

test('a rehearsal’s made-up balances cannot be paid out at a live address, a default one too', async () => {
  const env = { TWOC2P_MERCHANT_ID: 'ours', TWOC2P_SECRET_KEY: 'key' };
  expect(await reviewPurpose(env, real.db)).toEqual([]);
  expect(await reviewPurpose(env, rehearsal.db)).toEqual([
    expect.stringMatching(/^2c2p-cards has a live address/),
    expect.stringMatching(/^2c2p-payouts has a live address/),
  ]);
});

test('the mark can be neither taken off nor put on later', async () => {
  for (const undoing of [
    'delete from http.marks',
    'truncate http.marks',
    `update http.marks set name = 'other'`,
  ])
    await expect(rehearsal.db.query(undoing)).rejects.toThrow();
  await expect(leaveMarks(real.db, { rehearsal: 'yes' })).rejects.toThrow();
  const env = { TWOC2P_URL: 'https://sandbox-pgw.2c2p.com' };
  expect(await reviewPurpose(env, rehearsal.db)).toHaveLength(0);
  expect(await reviewPurpose(env, real.db)).toHaveLength(1);
});

test('a weak secret can be kept only where members already depend on it', async () => {
  const env = { SERVER_SECRET: 'b'.repeat(32), KEEP_WEAK_SERVER_SECRET: 'true' };
  expect(await reviewPurpose(env, real.db)).toEqual([expect.stringContaining('has members')]);
  await real.addMember();
  expect(await reviewPurpose(env, real.db)).toEqual([]);
});
