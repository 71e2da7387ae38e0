import { setFault } from '@krapao/http/stand-in';
import { hasPostgres } from '@krapao/testing';
import { addMs, HOUR_MS, MINUTE_MS } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { afterAll, describe, expect, test } from 'vitest';
import { outflowOf } from '../testing/outflow-of';
import { approveOutflow, maskedName, verifyPin } from '.';
import { getMemberByUserId, getProfile } from '../contract';
import { bootWithMembers } from '../testing';
import { members } from './schema';
import { checkOnce } from './secrets/secret';

const server = await bootWithMembers({
  modules: () => [],
  engine: hasPostgres() ? 'postgres' : 'pglite',
});
afterAll(() => server.stop());

const tryPin = (member, pin) =>
  verifyPin(server.db, server.keys, member.id, pin).then(
    () => 'right',
    ({ code }) => code,
  );
const statusOf = async (member) => (await server.send(getProfile.path, {}, member)).httpStatus;
const change = (member, values) =>
  server.db.update(members).set(values).where(eq(members.id, member.id));

describe('the ID token', () => {
  const ask = async (userId, idToken) =>
    server.send(getMemberByUserId.path, { userId }, { idToken: await idToken });

  test('is neither believed nor blamed while LINE’s keys cannot be fetched', async () => {
    await setFault(server.db, 'line-login', 'failing');
    expect(await ask('U1', server.idTokenOf('U1'))).toMatchObject({ code: 'service_unavailable' });
    await setFault(server.db, 'line-login', 'none');
  });

  test('finds the bound member, with a 13-digit id and a masked mobile', async () => {
    const { lineUserId } = await server.addMember({ mobile: '0812345678' });
    const { data } = await ask(lineUserId, server.idTokenOf(lineUserId));
    expect(data).toMatchObject({
      memberId: expect.stringMatching(/^\d{13}$/),
      mobileNo: 'xxxxxx5678',
    });
    expect(await ask('Unew', server.idTokenOf('Unew'))).toMatchObject({ code: 'member_not_found' });
    expect(await ask(lineUserId, server.idTokenOf('Unew'))).toMatchObject({ code: 'forbidden' });
  });

  test('is refused, never with a 401, when missing, altered, foreign or old', async () => {
    const [header, , signature] = (await server.idTokenOf('U2')).split('.');
    const altered = [header, (await server.idTokenOf('U1')).split('.')[1], signature].join('.');
    for (const idToken of [
      undefined,
      'junk',
      altered,
      server.idTokenOf('U1', { aud: '1' }),
      server.idTokenOf('U1', { iss: 'x' }),
    ]) {
      expect(await ask('U1', idToken)).toMatchObject({ httpStatus: 403, code: 'id_token_invalid' });
    }
    const idToken = await server.idTokenOf('U1');
    server.clock.advance(61 * MINUTE_MS);
    expect(await ask('U1', idToken)).toMatchObject({ httpStatus: 403, code: 'id_token_expired' });
  });
});

describe('a session', () => {
  test('ends after 30 idle minutes', async () => {
    const member = await server.addMember();
    server.clock.advance(29 * MINUTE_MS);
    expect(await statusOf(member)).toBe(200);
    server.clock.advance(30 * MINUTE_MS + 1);
    expect(await statusOf(member)).toBe(401);
  });

  test('ends after 12 hours, however busy', async () => {
    const member = await server.addMember();
    const statuses = [];
    for (let step = 0; step < 36; step++) {
      server.clock.advance(20 * MINUTE_MS);
      statuses.push(await statusOf(member));
    }
    expect(statuses).toEqual([...Array(35).fill(200), 401]);
  });

  test('is stored hashed, like the PIN, and dies when the account is locked', async () => {
    const member = await server.addMember();
    const stored = JSON.stringify(
      await server.db.query(
        'select * from member.sessions join member.secrets using (member_id) where member_id = $1',
        [member.id],
      ),
    );
    expect(stored).toContain('$argon2id$v=19$m=19456,t=2');
    expect(stored).not.toContain(member.token);
    await change(member, { status: 'locked' });
    expect(await statusOf(member)).toBe(401);
  });
});

describe('the PIN', () => {
  async function guess(member, times) {
    const answers = [];
    while (answers.length < times) answers.push(await tryPin(member, '000001'));
    return answers;
  }

  test('locks for 30 minutes after five wrong ones, and demands a reset after ten', async () => {
    const member = await server.addMember();
    expect(await guess(member, 5)).toEqual([...Array(4).fill('pin_wrong'), 'pin_locked']);
    server.clock.advance(29 * MINUTE_MS);
    expect(await tryPin(member, member.pin)).toBe('pin_locked');
    server.clock.advance(MINUTE_MS);
    expect(await guess(member, 5)).toEqual([...Array(4).fill('pin_wrong'), 'pin_reset_required']);
    server.clock.advance(24 * HOUR_MS);
    expect(await tryPin(member, member.pin)).toBe('pin_reset_required');
  });

  test('a right one clears the count', async () => {
    const member = await server.addMember();
    await guess(member, 4);
    expect(await tryPin(member, member.pin)).toBe('right');
    expect(await guess(member, 4)).toEqual(Array(4).fill('pin_wrong'));
  });

  test.runIf(hasPostgres())(
    'a hundred parallel guesses count five, and parallel right ones all pass',
    async () => {
      const victim = await server.addMember();
      const owner = await server.addMember();
      // Past the queue of one process, as guesses spread over replicas would be.
      const check = (value) =>
        checkOnce(server.db, server.keys, { memberId: victim.id, kind: 'pin', value });
      const answers = await Promise.all(
        Array.from({ length: 100 }, (_, i) => check(String(900_000 + i))),
      );
      expect(answers.filter(({ result }) => result === 'wrong')).toHaveLength(4);
      expect(
        await server.db.query('select failures from member.secrets where member_id = $1', [
          victim.id,
        ]),
      ).toEqual([{ failures: 5 }]);
      expect(
        new Set(await Promise.all(Array.from({ length: 20 }, () => tryPin(owner, owner.pin)))),
      ).toEqual(new Set(['right']));
    },
  );
});

test('while cooling off, at most ฿5,000 leaves', async () => {
  const member = await server.addMember();
  const spend = (satang) =>
    server.db.transaction((tx) => approveOutflow(tx, outflowOf(member.id, satang)));
  await change(member, { coolingOffUntil: addMs(server.clock.now(), HOUR_MS) });
  await spend(499_999);
  await expect(spend(2)).rejects.toMatchObject({
    code: 'cooling_off_limit',
    details: { left: '฿0.01' },
  });
  await spend(1);
  server.clock.advance(HOUR_MS);
  await expect(spend(900_000)).resolves.toMatchObject({ member: { id: member.id } });
});

test('a masked name keeps the first name and an initial', () => {
  expect(
    maskedName({
      firstNameTh: 'น้ำฝน',
      lastNameTh: 'ใจดี',
      firstNameEn: 'Namfon',
      lastNameEn: 'Jaidee',
    }),
  ).toEqual({ th: 'น้ำฝน จ.', en: 'Namfon J.' });
  expect(
    maskedName({ firstNameTh: '', lastNameTh: '', firstNameEn: 'Sukarno', lastNameEn: '' }),
  ).toEqual({ th: 'Suka***', en: 'Suka***' });
});
