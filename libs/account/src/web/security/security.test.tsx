// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { bootWithMedia } from '@krapao/media/testing';
import {
  requireMember,
  startCoolingOff,
  startRecovery,
  startSession,
  verifyPin,
} from '@krapao/member/server';
import { staffModule } from '@krapao/staff/server';
import { refused } from '@krapao/testing/refusals';
import { button, sees } from '@krapao/testing/screen';
import { DAY_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import { accountDomain } from '..';
import * as calls from '../../contract';
import { accountModule } from '../../server';

const server = await bootWithMedia({
  modules: (platform) => [staffModule(platform, () => []), accountModule(platform, () => [])],
});
afterAll(() => server.stop());
const { db } = server;

const password = 'Correct horse 7';
const open = (route, as) => openApp(route, { server, domains: [accountDomain], as });
const mobileOf = async ({ id }) => (await requireMember(db, id)).mobile;

async function askForMobile(member, mobile) {
  const { otpRef } = await member.call(calls.requestNewMobileOtp, { mobile, password });
  await member.call(calls.changeMobile, { mobile, otpRef, otpPin: await server.otpOf(mobile) });
}
async function dayLater() {
  server.clock.advance(DAY_MS);
  await server.runSchedule('member.carry-out-recoveries');
}

test('the screen shows a wrong PIN, and ends the other sessions', async () => {
  const member = await server.addMember();
  const elsewhere = { token: await startSession(db, member.id) };
  await refused(verifyPin(db, server.keys, member.id, '000001'), 'pin_wrong');
  const { user } = await open('/security', member);
  await sees(/Wrong/);
  await user.click(await button(/Log out/));
  await sees('Every other session has ended.');
  await refused(server.call(calls.getSecurity, {}, elsewhere), 'session_expired');
  expect((await member.call(calls.getSecurity, {})).otherSessions).toBe(0);
});

test('an objection from LINE’s warning stops a recovery', async () => {
  const member = await server.addMember();
  await db.transaction((tx) => startRecovery(tx, { memberId: member.id, kind: 'line' }));
  const { user } = await open('/recovery', member);
  await user.click(await button('I object'));
  await expect
    .poll(async () => (await member.call(calls.listRecoveries, {}))[0].status)
    .toBe('objected');
});

test('no mobile number changes without the password, or in a cooling-off', async () => {
  const member = await server.addMember({ password });
  await refused(
    member.call(calls.requestNewMobileOtp, { mobile: '0991230001', password: 'Wrong 123' }),
    'password_wrong',
  );
  await db.transaction((tx) => startCoolingOff(tx, member.id, 'password'));
  await refused(askForMobile(member, '0991230001'), 'cooling_off');
});

test('a member’s own number changes after a day, unless they have ended other sessions since', async () => {
  const member = await server.addMember({ password });
  const wary = await server.addMember({ password });
  await askForMobile(member, '0991230002');
  await askForMobile(wary, '0991230003');
  await server.runJobs();
  expect([await mobileOf(member), (await server.smsOf(member.mobile)).length]).toEqual([
    member.mobile,
    1,
  ]);
  server.clock.advance(1000);
  await wary.call(calls.endOtherSessions, {});
  await dayLater();
  expect([await mobileOf(member), await mobileOf(wary)]).toEqual(['0991230002', wary.mobile]);
});
