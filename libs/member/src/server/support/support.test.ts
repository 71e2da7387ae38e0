import {
  approveCall,
  declineApproval,
  listApprovals,
  listAudit,
  setStaffEnabled,
} from '@krapao/staff/contract';
import { staffModule } from '@krapao/staff/server';
import { addStaff } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import { DAY_MS } from '@krapao/thai';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { hasPassword, requireMember, verifyPin } from '..';
import { getProfile } from '../../contract';
import * as calls from '../../contract/support';
import { bootWithMembers } from '../../testing';

const server = await bootWithMembers({ modules: (platform) => [staffModule(platform, () => [])] });
afterAll(() => server.stop());

let admin, asker, approver;
async function logInStaff() {
  [admin, asker, approver] = await Promise.all(
    ['admin', 'support', 'support'].map((role) => addStaff(server, role)),
  );
}
beforeEach(logInStaff);

const reason = 'Showed an ID card';
const latestRequest = async () => (await admin.call(listApprovals, {})).items[0];
const approve = (who, request) => who.call(approveCall(request), { approvalId: request.id });
async function dayLater() {
  server.clock.advance(DAY_MS);
  await server.runSchedule('member.carry-out-recoveries');
  await logInStaff();
}
const auditOf = async ({ id }) => (await admin.call(listAudit, { search: id })).items;

test('a member is found by any of their numbers or by part of a name, however typed', async () => {
  const { id } = await server.addMember({
    mobile: '0812345678',
    firstNameTh: 'น้ำฝน',
    firstNameEn: 'Namfon',
    lastNameEn: 'Jaidee',
    identity: { kind: 'citizen', number: '1101700230708' },
  });
  const abroad = await server.addMember({
    mobile: '+447700900123',
    nationality: 'GB',
    identity: { kind: 'passport', number: 'AB1234567' },
  });
  const find = async (search) =>
    (await asker.call(calls.searchMembers, { search })).map((found) => found.id);
  for (const typed of [
    id,
    '+66 81-234-5678',
    '๐๘๑๒๓๔๕๖๗๘',
    '1-1017-00230-70-8',
    'jaidee  NAM',
    'นํ้าฝน',
  ]) {
    expect(await find(typed), typed).toEqual([id]);
  }
  for (const typed of ['ab 1234567', '+44 7700 900123'])
    expect(await find(typed)).toEqual([abroad.id]);
  for (const typed of ['%', '_', '081234']) expect(await find(typed)).toEqual([]);
});

test('an identity number is given only by its own call, which is audited without it', async () => {
  const member = await server.addMember({ identity: { kind: 'passport', number: 'ZZ7654321' } });
  const of = { memberId: member.id };
  const shown = await asker.call(calls.viewMember, of);
  expect(await auditOf(member)).toMatchObject([
    { action: 'member.view', username: asker.username },
  ]);
  expect(await asker.call(calls.viewIdentity, of)).toEqual({ number: 'ZZ7654321' });
  const audit = await auditOf(member);
  expect(audit[0]).toMatchObject({ action: 'member.view-identity', username: asker.username });
  expect(JSON.stringify([shown, audit, server.logs])).not.toContain('ZZ7654321');
});

test('a lock ends sessions and tells why, and an unlock also lifts a PIN lock-out', async () => {
  const member = await server.addMember({ language: 'en' });
  const of = { memberId: member.id, reason };
  const tryPin = (pin) => verifyPin(server.db, server.keys, member.id, pin);
  for (let n = 0; n < 5; n++) await expect(tryPin('000001')).rejects.toThrow();
  await asker.call(calls.restrictMember, { ...of, status: 'locked', reason: 'Stolen phone' });
  expect(await asker.call(calls.viewMember, of)).toMatchObject({
    status: 'locked',
    statusReason: 'Stolen phone',
    pin: 'blocked',
  });
  expect(await server.lineMessagesOf(member.lineUserId)).toEqual([
    expect.stringContaining('Stolen phone'),
  ]);

  await asker.call(calls.unlockMember, of);
  await refused(member.call(getProfile, {}), 'session_expired');
  await tryPin(member.pin);
  expect((await auditOf(member)).map(({ action }) => action)).toEqual([
    'member.unlock',
    'member.view',
    'member.lock',
  ]);
});

test('only two people together can undo a termination', async () => {
  const of = { memberId: (await server.addMember()).id, reason };
  await asker.call(calls.restrictMember, { ...of, status: 'terminated' });
  await refused(asker.call(calls.unlockMember, of), 'status_changed');
  await refused(asker.call(calls.restrictMember, { ...of, status: 'locked' }), 'status_changed');
  await asker.call(calls.requestReopening, of);
  await approve(approver, await latestRequest());
  expect(await asker.call(calls.viewMember, of)).toMatchObject({
    status: 'active',
    statusReason: null,
  });
});

test('a mobile number changes only when a different person in support approves', async () => {
  const member = await server.addMember({ language: 'en' });
  const other = await server.addMember();
  const ask = (mobile) =>
    asker.call(calls.requestMobileChange, { memberId: member.id, reason, mobile });
  await refused(ask('+44 7700 900999'), 'mobile_invalid');
  await refused(ask(other.mobile), 'mobile_taken');
  await ask('+66 99 111 2222');
  await refused(ask('0991113333'), 'approval_pending');
  const request = await latestRequest();
  expect(request.summary.en).toContain('to 099-111-2222');

  const finance = await addStaff(server, 'finance');
  await refused(approve(asker, request), 'own_request');
  await refused(approve(finance, request), 'forbidden');
  await refused(finance.call(declineApproval, { approvalId: request.id }), 'not_found');
  await refused(approve(approver, { ...request, kind: 'member.clear-password' }), 'not_found');
  expect((await finance.call(listApprovals, {})).items).toEqual([]);
  expect((await requireMember(server.db, member.id)).mobile).toBe(member.mobile);

  await approve(approver, request);
  await refused(approve(admin, request), 'approval_closed');
  expect((await requireMember(server.db, member.id)).mobile).toBe(member.mobile);
  expect((await auditOf(member))[0]).toMatchObject({
    action: 'member.change-mobile',
    username: approver.username,
    details: { requestedBy: asker.username },
  });
  const warning = expect.stringMatching(/We were asked to change your account’s mobile/);
  expect(await server.lineMessagesOf(member.lineUserId)).toEqual([warning]);
  expect(await server.smsOf(member.mobile)).toEqual([warning]);

  await dayLater();
  expect((await requireMember(server.db, member.id)).mobile).toBe('0991112222');
  expect((await server.lineMessagesOf(member.lineUserId))[0]).toMatch(/mobile number .*2222/);
});

test('a number that was taken while the request waited is refused, and the request stays', async () => {
  const { id: memberId } = await server.addMember();
  await asker.call(calls.requestMobileChange, { memberId, reason, mobile: '0994445555' });
  await server.addMember({ mobile: '0994445555' });
  await refused(approve(approver, await latestRequest()), 'mobile_taken');
  expect((await latestRequest()).status).toBe('pending');
});

test('a request that is rejected, loses its asker or expires clears no password', async () => {
  const member = await server.addMember({ password: 'Forgotten123' });
  const ask = async (who) => {
    await who.call(calls.requestPasswordClearing, { memberId: member.id, reason });
    return latestRequest();
  };
  const rejected = await ask(asker);
  await approver.call(declineApproval, { approvalId: rejected.id });
  const orphaned = await ask(asker);
  await admin.call(setStaffEnabled, { staffId: asker.id, enabled: false });
  for (const request of [rejected, orphaned])
    await refused(approve(approver, request), 'approval_closed');
  const expired = await ask(approver);
  server.clock.advance(DAY_MS);
  [admin, asker] = [await addStaff(server, 'admin'), await addStaff(server, 'support')];
  expect((await latestRequest()).status).toBe('expired');
  await refused(approve(admin, expired), 'approval_closed');
  expect(await hasPassword(server.db, member.id)).toBe(true);

  await approve(admin, await ask(asker));
  expect(await hasPassword(server.db, member.id)).toBe(true);
  await dayLater();
  expect(await hasPassword(server.db, member.id)).toBe(false);
  expect(await server.lineMessagesOf(member.lineUserId)).toHaveLength(2);
});

test('a deleted member is gone from support, with the requests about them', async () => {
  const { id: memberId } = await server.addMember();
  await asker.call(calls.requestPasswordClearing, { memberId, reason });
  await server.db.transaction(async (tx) => {
    for (const { personalData } of server.modules) await personalData?.erase?.(tx, memberId);
  });
  expect(await asker.call(calls.searchMembers, { search: memberId })).toEqual([]);
  await refused(asker.call(calls.unlockMember, { memberId, reason }), 'not_found');
  expect(JSON.stringify(await admin.call(listApprovals, {}))).not.toContain(memberId);
});

test('a lost LINE account is unlinked by two people, and is told', async () => {
  const member = await server.addMember({ language: 'en' });
  await asker.call(calls.requestLineRelease, { memberId: member.id, reason });
  await approve(approver, await latestRequest());
  expect((await requireMember(server.db, member.id)).lineUserId).toBe(member.lineUserId);
  expect(await server.lineMessagesOf(member.lineUserId)).toEqual([
    expect.stringContaining('We were asked to unlink'),
  ]);
  await dayLater();
  expect((await requireMember(server.db, member.id)).lineUserId).toBeNull();
  expect((await server.lineMessagesOf(member.lineUserId))[0]).toContain('unlinked');
  expect(
    await server.db.query('select from member.sessions where member_id = $1', [member.id]),
  ).toEqual([]);
});

test('two people release an identity number, unless its member is verified', async () => {
  const identity = { kind: 'citizen', number: '1000000000017' };
  const { id: memberId } = await server.addMember({ identity, tier: 'unverified' });
  await asker.call(calls.requestIdentityRelease, { memberId, reason });
  await approve(approver, await latestRequest());
  const owner = await server.addMember({ identity });
  await refused(
    asker.call(calls.requestIdentityRelease, { memberId: owner.id, reason }),
    'status_changed',
  );
});

test.each([
  [true, false],
  [false, true],
])(
  'an objection holds a recovery until a KYC officer decides (allow: %s)',
  async (allow, keepsPassword) => {
    const member = await server.addMember({ password: 'Forgotten123' });
    const both = await addStaff(server, 'support', 'kyc');
    await both.call(calls.requestPasswordClearing, { memberId: member.id, reason });
    await approve(approver, await latestRequest());
    expect(await hasPassword(server.db, member.id)).toBe(true);
    const [{ recoveryId }] = (await asker.call(calls.viewMember, { memberId: member.id }))
      .recoveries;
    await asker.call(calls.recordObjection, { recoveryId });
    await refused(
      both.call(calls.decideObjection, { recoveryId, allow: true, reason }),
      'own_recovery',
    );

    await dayLater();
    expect(await hasPassword(server.db, member.id)).toBe(true);
    await refused(asker.call(calls.decideObjection, { recoveryId, allow, reason }), 'forbidden');
    await (
      await addStaff(server, 'kyc')
    ).call(calls.decideObjection, { recoveryId, allow, reason });
    await dayLater();
    expect(await hasPassword(server.db, member.id)).toBe(keepsPassword);
  },
);
