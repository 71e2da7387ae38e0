import { setFault } from '@krapao/http/stand-in';
import { requireMember, setMemberStatus } from '@krapao/member/server';
import { HOUR_MS, MINUTE_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import * as auth from '../contract';
import { applicationOf, bootAuth, newCitizenId, newMobile, PASSWORD } from '../testing';

const server = await bootAuth();
afterAll(() => server.stop());

const outcomeOf = (attempt) =>
  attempt.then(
    () => 'ok',
    ({ code }) => code,
  );
const check = (visitor, change) =>
  outcomeOf(visitor.call(auth.checkApplication, { application: applicationOf(visitor, change) }));
const erase = (id) =>
  server.db.transaction((tx) =>
    server.modules.find(({ name }) => name === 'member').personalData.erase(tx, id),
  );

test('an OTP that was passed before staff locked the account counts no more', async () => {
  const member = await server.addMember();
  const thief = server.guest(member.lineUserId);
  await server.passOtp(thief, member);
  for (const status of ['locked', 'active'])
    await server.db.transaction((tx) => setMemberStatus(tx, member.id, status));
  const answer = () =>
    outcomeOf(
      thief.call(auth.memberAnswer, {
        memberId: member.id,
        gender: 'F',
        birthDateLocal: '25330201',
      }),
    );
  expect(await answer()).not.toBe('ok');
  await server.passOtp(thief, member);
  expect(await answer()).toBe('ok');
});

test('the OTP of one move cannot be used again after the owner has moved back', async () => {
  const member = await server.addMember({ password: PASSWORD });
  const move = ({ call, mobileProof }) =>
    outcomeOf(call(auth.moveMembership, { mobileProof, password: PASSWORD }));
  const thief = await server.visitor(member.mobile);
  expect(await move(thief)).toBe('ok');
  server.clock.advance(MINUTE_MS);
  expect(await move(await server.visitor(member.mobile))).toBe('ok');
  expect(await move(thief)).toBe('mobile_proof_expired');
});

test('a stranger cannot use up the codes that a member needs for recovery', async () => {
  const member = await server.addMember();
  const outcomes = [];
  while (outcomes.length < 7) {
    server.clock.advance(HOUR_MS / 2);
    outcomes.push(
      await outcomeOf(
        server.guest().call(auth.requestMobileOtp, { mobile: member.mobile, language: 'en' }),
      ),
    );
  }
  expect(outcomes).toEqual([...Array(6).fill('ok'), 'rate_limited']);
  expect(
    await outcomeOf(server.guest(member.lineUserId).call(auth.requestOtp, { memberId: member.id })),
  ).toBe('ok');
});

test('however often a newcomer retries in an outage, they can go on after it', async () => {
  const newcomer = server.guest();
  const mobile = newMobile();
  const ask = () => outcomeOf(newcomer.call(auth.requestMobileOtp, { mobile, language: 'en' }));
  await setFault(server.db, 'sms', 'failing');
  for (let i = 0; i < 31; i++) expect(await ask()).toBe('otp_send_failed');
  await setFault(server.db, 'sms', 'none');
  expect(await ask()).toBe('ok');
});

test('one number learns of only ten citizen ids a day that they are taken', async () => {
  const identity = newCitizenId();
  await server.addMember({ identity: { kind: 'citizen', number: identity } });
  const visitor = await server.visitor();
  for (let i = 0; i < 10; i++)
    expect([await check(visitor), await check(visitor, { identity })]).toEqual([
      'ok',
      'citizen_id_mismatch',
    ]);
  expect(await check(visitor, { identity })).toBe('rate_limited');
});

test('deleting and registering again gives no new places for friends', async () => {
  const identity = { kind: 'citizen', number: newCitizenId() };
  const before = await server.addMember({ identity });
  for (let i = 0; i < 10; i++) await server.addMember({ recommenderId: before.id });
  await erase(before.id);
  const { promotionCode } = await requireMember(
    server.db,
    (await server.addMember({ identity })).id,
  );
  expect(await check(await server.visitor(), { promotionCode })).toBe('recommender_limit_reached');
});
