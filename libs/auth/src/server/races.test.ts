import { pileUp } from '@krapao/db/testing';
import { hashSecret, lockMember, setPin, startCoolingOff } from '@krapao/member/server';
import { hasPostgres } from '@krapao/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { login, memberAnswer, register, requestOtp, resetNewPin, verifyOtp } from '../contract';
import { ANSWER, applicationOf, bootAuth, NEW_PIN, newMobile } from '../testing';

describe.runIf(hasPostgres())('on real PostgreSQL', () => {
  let server;
  beforeAll(async () => (server = await bootAuth('postgres')));
  afterAll(() => server.stop());

  const times = (count, work) =>
    Promise.all(Array.from({ length: count }, (_, index) => work(index)));
  const tally = (replies) =>
    replies.reduce(
      (counts, { code = 'ok' }) => ({ ...counts, [code]: (counts[code] ?? 0) + 1 }),
      {},
    );

  const join = (visitor, overrides) =>
    visitor.send(register.path, {
      application: applicationOf(visitor, overrides),
      pinCode: NEW_PIN,
    });
  const guesses = (right) =>
    Array.from({ length: 101 }, (_, index) => String(500_000 + index)).filter(
      (guess) => guess !== right,
    );

  // Reads pass and writes wait, so each request has made its checks unless it took a lock first.
  const writesTo = (table) => `lock table ${table} in share mode`;

  test('a hundred parallel OTP guesses get five answers, and void the right code', async () => {
    const { id: memberId, mobile, lineUserId } = await server.addMember();
    const guest = server.guest(lineUserId);
    const { OTP_ref: otpRef } = await guest.call(requestOtp, { memberId });
    const right = await server.otpOf(mobile);
    const guess = (otpPin) => guest.send(verifyOtp.path, { memberId, mobile, otpRef, otpPin });

    const replies = await pileUp(server.db, writesTo('member.otps'), 10, () =>
      times(100, (i) => guess(guesses(right)[i])),
    );
    expect(tally(replies)).toEqual({ otp_invalid: 5, otp_locked: 95 });
    expect((await guess(right)).code).toBe('otp_locked');
  });

  test('a hundred parallel PIN guesses are judged five times', async () => {
    const member = await server.addMember();
    const guess = (pinCode) => server.guest(member.lineUserId).send(login.path, { pinCode });
    expect(tally(await times(100, (i) => guess(guesses(member.pin)[i])))).toEqual({
      pin_wrong: 4,
      pin_locked: 96,
    });
    expect(
      await server.db.query('select failures from member.secrets where member_id = $1', [
        member.id,
      ]),
    ).toEqual([{ failures: 5 }]);
    expect((await guess(member.pin)).code).toBe('pin_locked');
  });

  test('of parallel birthdates only one is judged', async () => {
    const member = await server.addMember();
    const guest = server.guest(member.lineUserId);
    await server.passOtp(guest, member);
    const answer = (day) =>
      guest.send(memberAnswer.path, {
        memberId: member.id,
        ...ANSWER,
        birthDateLocal: `253302${10 + day}`,
      });
    const replies = await pileUp(server.db, writesTo('auth.answer_locks'), 10, () =>
      times(15, answer),
    );
    expect(tally(replies)).toEqual({ answer_not_correct: 1, answer_locked: 14 });
  });

  test('of parallel resets only one sets a PIN', async () => {
    const member = await server.addMember();
    await server.passOtp(member, member);
    const reset = (i) =>
      server.send(
        resetNewPin.path,
        { memberId: member.id, pinCode: `73916${i}` },
        { token: member.token },
      );
    const replies = await pileUp(server.db, writesTo('auth.pin_resets'), 8, () => times(8, reset));
    expect(tally(replies)).toEqual({ ok: 1, step_out_of_order: 7 });
  });

  test('a login with the old PIN that is under way does not outlive a reset', async () => {
    const { id, lineUserId, pin } = await server.addMember();
    const reply = await pileUp(
      server.db,
      (tx) => lockMember(tx, id),
      1,
      () => server.guest(lineUserId).send(login.path, { pinCode: pin }),
      async (tx) =>
        setPin(tx, id, await hashSecret(server.keys, NEW_PIN)).then(() => startCoolingOff(tx, id)),
    );
    expect(reply.code).toBe('pin_wrong');
  });

  test('fifteen parallel registrations give a recommender ten friends', async () => {
    const { id } = await server.addMember({ promotionCode: 'RACE22' });
    const visitors = await times(15, () => server.visitor());
    const replies = await pileUp(server.db, writesTo('member.members'), 15, () =>
      times(15, (i) => join(visitors[i], { promotionCode: 'RACE22' })),
    );
    expect(tally(replies)).toEqual({ ok: 10, recommender_limit_reached: 5 });
    expect(
      await server.db.query('select from member.members where recommender_id = $1', [id]),
    ).toHaveLength(10);
  });

  test('a double tap makes one member', async () => {
    const visitor = await server.visitor();
    const taps = await pileUp(server.db, writesTo('member.members'), 3, () =>
      times(3, () => join(visitor)),
    );
    expect(tally(taps)).toEqual({ ok: 1, line_already_bound: 2 });
  });

  test('parallel requests text three numbers for one caller', async () => {
    const guest = server.guest();
    const ask = () =>
      guest.send('authentication/requestMobileOtp', { mobile: newMobile(), language: 'en' });
    const replies = await pileUp(server.db, writesTo('member.otp_sends'), 8, () => times(8, ask));
    expect(tally(replies)).toEqual({ ok: 3, otp_too_many_numbers: 5 });
  });
});
