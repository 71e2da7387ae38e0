import { bootServer } from '@krapao/http/testing';
import { refused } from '@krapao/testing/refusals';
import { DAY_MS } from '@krapao/thai';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { staffModule } from '..';
import * as calls from '../../contract';
import { addStaff, approveLatest } from '../../testing';
import { totpCode } from '../login/totp';

const server = await bootServer({ modules: (platform) => [staffModule(platform, () => [])] });
afterAll(() => server.stop());

let asker, approver;
beforeEach(async () => {
  asker = await addStaff(server, 'admin');
  approver = await addStaff(server, 'admin');
});

const statusOf = async ({ token }) =>
  (await server.send(calls.getMe.path, {}, { token })).httpStatus;
const tryLogin = ({ username, password, code }) =>
  server.send(calls.staffLogin.path, { username, password, code: code() });
const listed = async (admin, username) =>
  (await admin.call(calls.listStaff, {})).find((one) => one.username === username);

async function enrol(halves) {
  const { totpKey } = await server.call(calls.readInvitation, halves);
  const code = totpCode(totpKey, server.clock.now());
  return server.call(calls.acceptInvitation, {
    ...halves,
    newPassword: 'lime leaf and basil',
    code,
  });
}

test('a new login takes a link from one admin and a code from another, and works at once', async () => {
  const bystander = await addStaff(server, 'admin');
  const { invitation } = await asker.call(calls.inviteStaff, {
    username: 'puppet',
    name: 'P',
    roles: ['admin'],
  });
  await refused(enrol({ invitation }), 'invitation_invalid');
  await refused(approveLatest(asker), 'own_request');
  const about = async (subject) => (await asker.call(calls.listApprovals, { subject })).items;
  expect([(await about()).length > 0, await about('setting:other')]).toEqual([true, []]);
  await approveLatest(approver);

  const { approvalCode, ...shown } = await listed(approver, 'puppet');
  expect(shown).toMatchObject({ invitedBy: asker.username, approvedBy: approver.username });
  expect((await listed(asker, 'puppet')).approvalCode).toBeNull();
  const seenBy = async (admin) =>
    JSON.stringify(
      await Promise.all(
        [calls.listApprovals, calls.listAudit, calls.listAlerts, calls.listStaff].map((call) =>
          admin.call(call, {}),
        ),
      ),
    );
  expect(await seenBy(asker)).not.toContain(approvalCode);
  expect(await seenBy(approver)).not.toContain(invitation);
  await refused(enrol({ invitation }), 'invitation_invalid');
  await refused(enrol({ invitation: 'made-up', approvalCode }), 'invitation_invalid');

  const { token } = await enrol({ invitation, approvalCode: ` ${approvalCode.toLowerCase()} ` });
  await refused(enrol({ invitation, approvalCode }), 'invitation_invalid');
  await asker.call(calls.editStaff, { staffId: bystander.id, name: 'B', roles: ['admin', 'kyc'] });
  await approveLatest({ call: (call, input) => server.call(call, input, { token }) });
  expect((await bystander.call(calls.getMe, {})).roles).toEqual(['admin', 'kyc']);
});

test('every admin is told, and none can silence another’s alert', async () => {
  await asker.call(calls.inviteStaff, { username: 'quiet', name: 'Q', roles: ['finance'] });
  const [told] = (await approver.call(calls.listAlerts, {})).items;
  expect(told?.text.en).toContain(`${asker.username} asked: Add to the staff Q (quiet): Finance`);
  await refused(asker.call(calls.acknowledgeAlert, { alertId: told.id }), 'not_found');
});

test('a new role and an admin’s disabling take two, and reach a session that is open', async () => {
  const who = await addStaff(server, 'finance');
  await asker.call(calls.editStaff, { staffId: who.id, name: 'Promoted', roles: ['admin'] });
  await refused(who.call(calls.listStaff, {}), 'forbidden');
  await approveLatest(approver);
  expect((await listed(who, who.username)).name).toBe('Promoted');

  await asker.call(calls.setStaffEnabled, { staffId: who.id, enabled: false });
  expect(await statusOf(who)).toBe(200);
  await approveLatest(approver);
  expect(await statusOf(who)).toBe(401);
});

test('one admin stops a colleague at once, and it takes two to let them back', async () => {
  const who = await addStaff(server, 'support');
  await asker.call(calls.setStaffEnabled, { staffId: who.id, enabled: false });
  await asker.call(calls.setStaffEnabled, { staffId: who.id, enabled: true });
  expect((await tryLogin(who)).code).toBe('login_failed');
  await approveLatest(approver);
  expect(await statusOf(who)).toBe(401);
  server.clock.advance(30_000);
  expect((await tryLogin(who)).httpStatus).toBe(200);
});

test('a reset takes two, voids the old login, and must be taken up within a day', async () => {
  const who = await addStaff(server, 'support');
  const replaced = await asker.call(calls.resetStaff, { staffId: who.id });
  expect(await statusOf(who)).toBe(200);
  const approve = async ({ invitation }) => {
    await approveLatest(approver);
    return { invitation, approvalCode: (await listed(approver, who.username)).approvalCode };
  };
  const first = await approve(replaced);
  expect(await statusOf(who)).toBe(401);
  expect((await tryLogin(who)).code).toBe('login_failed');

  const second = await approve(await asker.call(calls.resetStaff, { staffId: who.id }));
  await refused(enrol(first), 'invitation_invalid');
  await refused(
    server.call(calls.acceptInvitation, {
      ...second,
      newPassword: 'lime leaf and basil',
      code: who.code(),
    }),
    'code_wrong',
  );
  server.clock.advance(DAY_MS);
  await refused(enrol(second), 'invitation_invalid');
});
