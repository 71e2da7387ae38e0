import { randomUUID } from 'node:crypto';
import { setFault } from '@krapao/http/stand-in';
import { getProfile } from '@krapao/member/contract';
import { onEvent } from '@krapao/jobs';
import { findMember, memberJoined, revealIdentity, startRecovery } from '@krapao/member/server';
import { refused } from '@krapao/testing/refusals';
import { bangkokDay, DAY_MS, MINUTE_MS } from '@krapao/thai';
import { afterAll, describe, expect, test } from 'vitest';
import {
  checkApplication,
  checkClaim,
  claimMembership,
  login,
  register,
  requestMobileOtp,
  verifyMobileOtp,
} from '../../contract';
import { applicationOf, bootAuth, NEW_PIN, newCitizenId, newMobile } from '../../testing';
import { defaultPromotionCode } from '../settings';

const joined = [];
const listener = onEvent(memberJoined, 'listener.joined', async (_tx, { memberId }) =>
  joined.push(memberId),
);
const server = await bootAuth(undefined, [{ name: 'listener', workers: [listener] }]);
afterAll(() => server.stop());

const join = (visitor, overrides, pinCode = NEW_PIN) =>
  visitor.call(register, { application: applicationOf(visitor, overrides), pinCode });
const recordOf = ({ lineUserId }) => findMember(server.db, { lineUserId });
const erase = (id) =>
  server.db.transaction(async (tx) => {
    for (const { personalData } of server.modules.toReversed()) await personalData?.erase?.(tx, id);
  });

test('a citizen joins with values as people type them, and is logged in', async () => {
  const visitor = await server.visitor('+66 81-555-0101');
  const { token } = await join(visitor, {
    identity: '๑-๑๐๑๗-๐๐๒๐๗-๐๓-๐',
    birthDate: '13 เม.ย. 2528',
    email: ' Somchai@Example.com ',
  });

  const member = await recordOf(visitor);
  expect(member).toMatchObject({
    mobile: '0815550101',
    nationality: 'TH',
    birthDate: '1985-04-13',
    tier: 'unverified',
    email: 'somchai@example.com',
    emailVerifiedAt: null,
    recommenderId: null,
  });
  expect(revealIdentity(server.keys, member).number).toBe('1101700207030');
  expect(await server.call(getProfile, {}, { token })).toMatchObject({ memberId: member.id });
  expect(await visitor.call(login, { pinCode: NEW_PIN })).toHaveProperty('token');
  const { personalData } = server.modules.find(({ name }) => name === 'auth');
  expect(await personalData.export(server.db, member.id)).toEqual({
    termsAcceptedAt: member.registeredAt.toISOString(),
  });
  expect(server.logs.join()).not.toMatch(/1101700207030|739164|Correct horse/);
});

test('a foreigner joins with one name, a bare year and a foreign number, which a citizen cannot', async () => {
  const visitor = await server.visitor('+62 812-3456-789');
  await refused(join(visitor), 'thai_mobile_required');
  const passport = { kind: 'passport', identity: 'x 1234567', nationality: 'ID' };
  await refused(join(visitor, { ...passport, nationality: 'TH' }), 'invalid_input');
  await join(visitor, { ...passport, firstNameEn: 'Sukarno', lastNameEn: '', birthDate: '2490' });
  expect(await recordOf(visitor)).toMatchObject({
    mobile: '+628123456789',
    nationality: 'ID',
    birthDate: '1947',
    firstNameEn: 'Sukarno',
    lastNameEn: '',
    firstNameTh: '',
  });
});

test('bad details are refused, and the proof still serves', async () => {
  const visitor = await server.visitor();
  const identity = { kind: 'citizen', number: newCitizenId() };
  await server.addMember({ identity, email: 'taken@example.com', emailVerifiedAt: new Date() });
  const tomorrow = bangkokDay(new Date(server.clock.now().getTime() + DAY_MS));

  for (const [overrides, code] of [
    [{ identity: '1101700207031' }, 'invalid_input'],
    [{ firstNameEn: 'สมชาย' }, 'invalid_input'],
    [{ lastNameEn: '' }, 'invalid_input'],
    [{ firstNameTh: 'Somchai' }, 'invalid_input'],
    [{ email: 'somchai@' }, 'invalid_input'],
    [{ birthDate: '29/02/2568' }, 'invalid_input'],
    [{ acceptsTerms: false }, 'invalid_input'],
    [{ birthDate: tomorrow }, 'birth_date_in_future'],
    [{ password: 'alllower1' }, 'password_weak'],
    [{ identity: identity.number }, 'citizen_id_mismatch'],
    [{ email: 'TAKEN@example.com' }, 'email_already_bound'],
    [{ promotionCode: 'OOOOOO' }, 'promotion_code_not_found'],
    [{ promotionCode: 'short' }, 'promotion_code_not_found'],
  ]) {
    await refused(join(visitor, overrides), code);
    await refused(
      visitor.call(checkApplication, { application: applicationOf(visitor, overrides) }),
      code,
    );
  }
  await refused(join(visitor, {}, '123456'), 'pin_too_weak');
  await join(visitor);
  await refused(join(visitor), 'line_already_bound');
  await refused(
    visitor.call(requestMobileOtp, { mobile: newMobile(), language: 'en' }),
    'line_already_bound',
  );
});

test('nothing tells a member’s number from another until its OTP is passed', async () => {
  const { mobile: known } = await server.addMember();
  const probe = async (mobile) => {
    const guest = server.guest();
    const { otpRef, ...sent } = await guest.call(requestMobileOtp, { mobile, language: 'en' });
    const otpPin = (await server.otpOf(mobile)) === '000000' ? '000001' : '000000';
    return [sent, await guest.send(verifyMobileOtp.path, { mobile, otpRef, otpPin })];
  };
  expect(await probe(known)).toEqual(await probe(newMobile()));

  server.clock.advance(MINUTE_MS);
  const visitor = await server.visitor(known);
  expect(visitor.holder).toBe('member');
  await refused(join(visitor), 'already_member');
});

test('a proof cannot be made up, borrowed, or used after 30 minutes', async () => {
  const visitor = await server.visitor();
  await refused(join({ ...visitor, mobileProof: 'made.up' }), 'mobile_proof_expired');
  await refused(join({ ...visitor, ...server.guest() }), 'mobile_proof_expired');
  server.clock.advance(30 * MINUTE_MS);
  await refused(join(visitor), 'mobile_proof_expired');
});

test('an OTP that cannot be sent, or has expired, says so', async () => {
  const guest = server.guest();
  const mobile = newMobile();
  await refused(
    guest.call(requestMobileOtp, { mobile: '02-123-4567', language: 'en' }),
    'mobile_invalid',
  );
  await setFault(server.db, 'sms', 'failing');
  await refused(guest.call(requestMobileOtp, { mobile, language: 'en' }), 'otp_send_failed');
  await setFault(server.db, 'sms', 'none');
  server.logs.length = 0;

  const { otpRef } = await guest.call(requestMobileOtp, { mobile, language: 'en' });
  server.clock.advance(5 * MINUTE_MS);
  await refused(
    guest.call(verifyMobileOtp, { mobile, otpRef, otpPin: await server.otpOf(mobile) }),
    'otp_expired',
  );
});

test('a friend who deletes the account can join again, and counts again', async () => {
  const recommender = await server.addMember({ promotionCode: 'ABC234' });
  for (let count = 0; count < 9; count++) await server.addMember({ recommenderId: recommender.id });
  const first = await server.visitor();
  const identity = newCitizenId();
  await join(first, { identity, promotionCode: 'abc 234' });
  const tenth = await recordOf(first);
  expect(tenth.recommenderId).toBe(recommender.id);
  await server.runJobs();
  expect(joined).toContain(tenth.id);

  await erase(tenth.id);
  server.clock.advance(MINUTE_MS);
  const again = await server.visitor(first.mobile);
  await refused(join(again, { identity, promotionCode: 'ABC234' }), 'recommender_limit_reached');
  await join(again, { identity });
});

test('the operator’s code gives no recommender, and a closed account’s code is not found', async () => {
  await server.set(defaultPromotionCode, 'HOUSE1');
  await server.addMember({ promotionCode: 'GXNE22', status: 'terminated' });
  const visitor = await server.visitor();
  await refused(join(visitor, { promotionCode: 'GXNE22' }), 'promotion_code_not_found');
  await join(visitor, { promotionCode: 'house1' });
  expect((await recordOf(visitor)).recommenderId).toBeNull();
});

describe('an old member', () => {
  const claimOf = (visitor, overrides) =>
    applicationOf(visitor, { birthDate: '01/02/2533', ...overrides });
  const claim = (visitor, overrides) =>
    visitor.call(claimMembership, { claim: claimOf(visitor, overrides), pinCode: NEW_PIN });

  test('claims the record by identity and birthdate, and keeps it', async () => {
    const identity = newCitizenId();
    const registeredAt = new Date('2020-01-01');
    const old = await server.addOldMember({
      identity: { kind: 'citizen', number: identity },
      registeredAt,
    });
    const visitor = await server.visitor(old.mobile);
    expect(visitor.holder).toBe('old_member');

    await refused(join(visitor, { identity }), 'old_member');
    await refused(claim(visitor), 'citizen_id_mismatch');
    await refused(claim(visitor, { identity, birthDate: '1990' }), 'birth_date_mismatch');
    const { token } = await claim(visitor, { identity });
    expect(await server.call(getProfile, {}, { token })).toMatchObject({ memberId: old.id });
    expect(await recordOf(visitor)).toMatchObject({
      registeredAt,
      firstNameEn: 'Test',
      coolingOffUntil: expect.any(Date),
    });
    await visitor.call(login, { pinCode: NEW_PIN });
  });

  test('whose record has no identity number cannot be claimed by its birthdate alone', async () => {
    const visitor = await server.visitor((await server.addOldMember()).mobile);
    await refused(claim(visitor, { kind: 'passport', identity: 'AB123456' }), 'passport_mismatch');
    await refused(claim(visitor, { identity: newCitizenId() }), 'citizen_id_mismatch');
  });

  test('whose number is gone from the record comes back once support has unlinked their LINE', async () => {
    const { id, mobile } = await server.addMember();
    await server.db.transaction((tx) =>
      startRecovery(tx, { memberId: id, kind: 'line', staffIds: [randomUUID(), randomUUID()] }),
    );
    server.clock.advance(DAY_MS);
    await server.runSchedule('member.carry-out-recoveries');
    const visitor = await server.visitor(mobile);
    const identity = newCitizenId();
    await refused(claim(visitor, { identity, birthDate: '1991-01-01' }), 'birth_date_mismatch');
    const { token } = await claim(visitor, { identity });
    expect(await server.call(getProfile, {}, { token })).toMatchObject({ memberId: id });
  });

  test('cannot be claimed by guessing, nor can a bound member', async () => {
    const identity = newCitizenId();
    const old = await server.addOldMember({ identity: { kind: 'citizen', number: identity } });
    const visitor = await server.visitor(old.mobile);
    for (let year = 1970; year < 1980; year++)
      await refused(
        visitor.call(checkClaim, {
          claim: claimOf(visitor, { identity, birthDate: `${year}-02-01` }),
        }),
        'birth_date_mismatch',
      );
    await refused(claim(visitor), 'rate_limited');
    await refused(claim(await server.visitor((await server.addMember()).mobile)), 'already_member');
  });
});
