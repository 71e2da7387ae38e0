import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { DEMO_MEMBER_IDS, DEMO_PIN, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { getBalance } from '@krapao/points/contract';
import { payStore } from '@krapao/pos/contract';
import { STAFF_ROLES } from '@krapao/protocol';
import { addStaff } from '@krapao/staff/testing';
import { getCard } from '@krapao/wallet/contract';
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

test.each([
  ['verified', 'card', 10_000],
  ['verified', 'points', 5000],
  ['merchant', 'card', 2000],
  ['merchant', 'points', 1000],
  ['unverified', 'points', 2000],
  ['foreigner', 'points', 1000],
  ['corporate', 'card', 1000],
])('the demo’s %s member has, in %s, from %d to half above it', async (who, purse, stated) => {
  const as = { token: await startSession(server.db, DEMO_MEMBER_IDS[who]) };
  const [call, unit] = purse === 'card' ? [getCard, 'Satang'] : [getBalance, 'Hundredths'];
  const balance = await server.call(call, {}, as);
  expect(balance[`available${unit}`]).toBeGreaterThanOrEqual(stated * 100);
  expect(balance[`ledger${unit}`]).toBeLessThanOrEqual(stated * 150);
});

test('the demo starts with no bonus on hold past its time', async () => {
  const held = await server.db.query(
    `select p.refundable_until < now() - interval '1 day' as overdue
       from points.bonuses b join payments.payments p on p.id = b.payment_id where hold_id is not null`,
  );
  expect(held).toContainEqual({ overdue: false });
  expect(held).not.toContainEqual({ overdue: true });
});

test('a store takes no card payment past its owner’s largest balance', async () => {
  const owner = { token: await startSession(server.db, DEMO_MEMBER_IDS.merchant) };
  const onCard = async () => (await server.call(getCard, {}, owner)).ledgerSatang;
  const limit = (await onCard()) + 965;
  const settings = server.modules.flatMap((module) => module.settings ?? []);
  await server.set(
    settings.find(({ key }) => key === 'wallet.balanceLimit'),
    limit,
  );
  const [till] = await server.db.query(
    'select code, position from pos.qrs q join pos.stores s on s.id = q.store_id',
  );
  const order = { ...till, position: { ...till.position, accuracyMetres: 5 }, pinCode: DEMO_PIN };
  const pay = (amountSatang, source) =>
    server.call(payStore, { ...order, amountSatang, choice: { source } }, member);

  await expect(pay(1002, 'card')).rejects.toMatchObject({ code: 'store_card_full' });
  await pay(1000, 'card');
  await pay(1000, 'points');
  expect(await onCard()).toBe(limit);
});
