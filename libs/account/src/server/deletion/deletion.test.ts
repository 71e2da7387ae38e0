import { readRecord, setFault } from '@krapao/http/stand-in';
import { readAccount } from '@krapao/ledger';
import { getProfile } from '@krapao/member/contract';
import { requireMember } from '@krapao/member/server';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { deleteAccount, listDeletionBlockers } from '../../contract';
import { bootAccount, openPurse, payIn } from '../../testing';

const domain = (name) => ({
  name,
  personalData: { tables: {}, blockers: vi.fn(async () => []), erase: vi.fn() },
});
const lower = domain('lower');
const upper = domain('upper');
const server = await bootAccount([lower, upper]);
afterAll(() => server.stop());
beforeEach(() => void vi.resetAllMocks());

const remove = (member, input = {}) =>
  member.call(deleteAccount, { confirmation: 'DELETE', pinCode: member.pin, ...input }).then(
    () => 'deleted',
    ({ code }) => code,
  );
const blocker = (en) => ({
  text: { th: en, en },
  wayOut: { to: '/orders', label: { th: 'ดู', en: 'See' } },
});

test('it takes the word and the PIN', async () => {
  const member = await server.addMember();
  expect(await remove(member, { confirmation: 'delete' })).toBe('deletion_not_confirmed');
  expect(await remove(member, { pinCode: '000001' })).toBe('pin_wrong');
  expect(await remove(member, { confirmation: 'DELETE ' })).toBe('deleted');
});

test('every module’s blockers are listed, and stop it', async () => {
  const member = await server.addMember();
  lower.personalData.blockers.mockResolvedValue([blocker('An order')]);
  upper.personalData.blockers.mockResolvedValue([blocker('A store')]);
  expect(await member.call(listDeletionBlockers, {})).toEqual(['An order', 'A store'].map(blocker));
  expect(await remove(member)).toBe('deletion_blocked');
  expect(upper.personalData.erase).not.toHaveBeenCalled();
});

test('so does a balance that no module speaks for', async () => {
  const member = await server.addMember();
  await server.db.transaction((tx) => payIn(tx, member.id, 1));
  expect(await member.call(listDeletionBlockers, {})).toMatchObject([{ wayOut: { to: '/help' } }]);
  expect(await remove(member)).toBe('deletion_blocked');
});

test('it closes the accounts, erases from the top down, and frees the LINE account and mobile', async () => {
  const member = await server.addMember();
  const purse = await server.db.transaction((tx) => openPurse(tx, member.id));
  expect(await remove(member)).toBe('deleted');

  expect(upper.personalData.erase).toHaveBeenCalledBefore(lower.personalData.erase);
  expect(await readAccount(server.db, purse)).toMatchObject({ status: 'closed' });
  expect(JSON.stringify(await requireMember(server.db, member.id))).not.toContain(member.mobile);
  await expect(member.call(getProfile, {})).rejects.toMatchObject({ status: 401 });
  expect(await server.lineMessagesOf(member.lineUserId)).toEqual([expect.stringMatching(/^ลบบัญชี/)]);

  const again = await server.addMember({ mobile: member.mobile, lineUserId: member.lineUserId });
  expect((await again.call(getProfile, {})).memberId).not.toBe(member.id);
});

test('it deauthorises the LINE login, also through an outage, and never before it has deleted', async () => {
  const member = await server.addMember();
  const lineAccessToken = `sandbox-access.${member.lineUserId}`;
  async function isDeauthorised() {
    await server.runJobs({ retries: true });
    return !!(await readRecord(server.db, 'line-deauthorised', member.lineUserId));
  }
  lower.personalData.blockers.mockResolvedValueOnce([blocker('An order')]);
  expect(await remove(member, { lineAccessToken })).toBe('deletion_blocked');
  expect(await isDeauthorised()).toBe(false);

  await setFault(server.db, 'line-login', 'failing');
  expect(await remove(member, { lineAccessToken })).toBe('deleted');
  expect(await isDeauthorised()).toBe(false);
  await setFault(server.db, 'line-login', 'none');
  expect(await isDeauthorised()).toBe(true);
});

test('a module that fails to erase undoes it all', async () => {
  const member = await server.addMember();
  const purse = await server.db.transaction((tx) => openPurse(tx, member.id));
  lower.personalData.erase.mockRejectedValue(new Error('broken'));
  expect(await remove(member)).toBe('server_error');
  server.logs.length = 0;

  expect(await readAccount(server.db, purse)).toMatchObject({ status: 'open' });
  expect(await member.call(getProfile, {})).toMatchObject({ name: { en: 'Test Member' } });
});
