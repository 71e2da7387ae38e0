import { setMemberStatus } from '@krapao/member/server';
import { MINUTE_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import { createExportLink } from '../../contract';
import { bootAccount } from '../../testing';

const personalData = { tables: {}, export: async (_db, memberId) => ({ of: memberId }) };
const server = await bootAccount([{ name: 'notes', personalData }]);
afterAll(() => server.stop());

const linkOf = async (member) =>
  server.url + (await member.call(createExportLink, { pinCode: member.pin })).path;
const statusOf = async (link) => (await fetch(link)).status;

test('the PIN gives a link that downloads every module’s data, and stays out of the log', async () => {
  const member = await server.addMember();
  await expect(member.call(createExportLink, { pinCode: '000001' })).rejects.toMatchObject({
    code: 'pin_wrong',
  });
  const link = await linkOf(member);
  const response = await fetch(link);
  expect(response.headers.get('content-disposition')).toMatch(/^attachment; filename=".+\.json"$/);
  expect(response.headers.get('cache-control')).toBe('no-store');
  expect((await response.json()).data).toMatchObject({
    member: { mobile: member.mobile },
    notes: { of: member.id },
  });
  expect(server.logs.join()).not.toContain(link.slice(-64));
});

test('an altered link opens nothing', async () => {
  const member = await server.addMember();
  const other = await server.addMember();
  const link = await linkOf(member);
  for (const altered of [
    link.slice(0, -20) + (await linkOf(other)).slice(-20),
    link.slice(0, -2),
    link.split('?')[0],
    `${link}&token=again`,
  ]) {
    expect(await statusOf(altered), altered).toBe(410);
  }
});

test('a link dies after five minutes, or when the member is locked', async () => {
  const member = await server.addMember();
  const locked = await server.addMember();
  const link = await linkOf(member);
  const lockedLink = await linkOf(locked);
  await server.db.transaction((tx) => setMemberStatus(tx, locked.id, 'locked'));
  server.clock.advance(4 * MINUTE_MS);
  expect([await statusOf(link), await statusOf(lockedLink)]).toEqual([200, 410]);
  server.clock.advance(MINUTE_MS);
  expect(await (await fetch(link)).text()).toContain('This link has expired');
});
