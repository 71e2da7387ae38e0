import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { DEMO_MEMBER_IDS, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { STAFF_ROLES } from '@krapao/protocol';
import { addStaff } from '@krapao/staff/testing';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn],
  withDemoData: true,
});
afterAll(() => server.stop());

const calls = server.modules.flatMap(({ calls = [] }) => calls.map(({ call }) => call));
const pathsWith = (...kinds) =>
  calls
    .filter(({ access }) => kinds.includes(access))
    .map(({ path }) => path)
    .sort();

const issued = await fetch(`${server.url}/sandbox/api/id-token`, {
  method: 'POST',
  body: new URLSearchParams({ userId: 'demo-verified' }),
});
const line = await issued.json();
const member = { token: await startSession(server.db, DEMO_MEMBER_IDS.verified) };
const staff = {};
for (const role of STAFF_ROLES) staff[role] = { token: (await addStaff(server, role)).token };
const strangers = [{}, { token: 'made-up' }, { idToken: 'made-up' }];

/** Every kind of caller that a call must turn away. */
function outsidersOf({ access, roles = [] }) {
  const otherRoles = STAFF_ROLES.filter((role) => role !== 'admin' && !roles.includes(role));
  return {
    line: [member, staff.admin],
    'line-or-member': [staff.admin],
    member: [line, staff.admin],
    staff: [line, member, ...otherRoles.map((role) => staff[role])],
  }[access].concat(strangers);
}

test('only these calls are open to anyone', () => {
  expect(pathsWith('public')).toEqual([
    'checkout/quote',
    'genPaymentSlip/check',
    'home/banners',
    'liveDetect/begin',
    'liveDetect/finish',
    'product/detail',
    'product/list',
    'product/storefront',
    'staff/acceptInvitation',
    'staff/invitation',
    'staff/login',
  ]);
});

test('only these calls are open to a LINE account without a session', () => {
  expect(pathsWith('line', 'line-or-member')).toEqual([
    'authentication/checkApplication',
    'authentication/checkClaim',
    'authentication/claimMembership',
    'authentication/login',
    'authentication/moveMembership',
    'authentication/moveWithNewPassword',
    'authentication/register',
    'authentication/requestMobileOtp',
    'authentication/standing',
    'authentication/verifyMobileOtp',
    'home/survey',
    'linepx/member/getMemberByUserId',
    'member_bb/memberAnswer',
    'member_bb/requestOtp',
    'member_bb/resetNewPin',
    'member_bb/verifyOtp',
    'posBackend/lookUpQr',
  ]);
});

test.each(calls.filter(({ access }) => access !== 'public'))(
  '$path refuses whoever is not its $access',
  async (call) => {
    for (const outsider of outsidersOf(call)) {
      const { code } = await server.send(call.path, {}, outsider);
      expect(['session_expired', 'id_token_invalid', 'forbidden']).toContain(code);
    }
  },
);
