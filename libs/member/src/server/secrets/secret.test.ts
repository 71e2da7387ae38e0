import { verify } from '@node-rs/argon2';
import { afterAll, expect, test, vi } from 'vitest';
import { bootWithMembers } from '../../testing';
import { setPin } from './pin';
import { checkOnce, hashSecret } from './secret';

vi.mock('@node-rs/argon2', async (original) => {
  const real = await original();
  return { ...real, verify: vi.fn(real.verify) };
});

const server = await bootWithMembers({ modules: () => [] });
afterAll(() => server.stop());

const check = ({ id }, value) =>
  checkOnce(server.db, server.keys, { memberId: id, kind: 'pin', value });

/** `work` uses the database, which inside a transaction would be refused. */
function duringNextHash(work) {
  vi.mocked(verify).mockImplementationOnce(async (...given) => {
    await work();
    return verify(...given);
  });
}

test('a right PIN that is overtaken by five wrong ones learns only of the lock', async () => {
  const member = await server.addMember();
  duringNextHash(async () => {
    for (let tried = 0; tried < 5; tried++) await check(member, '111112');
  });
  expect(await check(member, member.pin)).toMatchObject({ result: 'locked' });
});

test('a PIN that is replaced while it is being hashed no longer passes', async () => {
  const member = await server.addMember();
  const next = await hashSecret(server.keys, '739164');
  duringNextHash(() => server.db.transaction((tx) => setPin(tx, member.id, next)));
  expect(await check(member, member.pin)).toEqual({ result: 'wrong', triesLeft: 4 });
});
