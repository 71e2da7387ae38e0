import { describeAccess, observe } from '@krapao/http/testing/access';
import { listApprovals } from '@krapao/staff/contract';
import { staffModule } from '@krapao/staff/server';
import { afterAll, expect, test } from 'vitest';
import { bootWithMembers } from '../testing';

const server = await bootWithMembers({ modules: (platform) => [staffModule(platform, () => [])] });
afterAll(() => server.stop());
const callers = await server.addCallers();
const owner = await server.addMember();

describeAccess('member', server, {
  callers,
  beforeLogin: ['linepx/member/getMemberByUserId'],
  roles: [
    [/^linepx\/objections\//, ['kyc']],
    [/^linepx\/support\/(search|member)$/, ['support', 'finance', 'risk']],
    [/^linepx\/support\/restrict$/, ['support', 'risk']],
    [/^linepx\/support\/|^staff\/approve\/member\./, ['support']],
  ],
  withoutIds: ['linepx/member/setLanguage', 'location/findPlaces'],
  trespasses: {
    'a membership': async () => ({
      owner: await server.withIdToken(owner),
      stranger: await server.withIdToken(await server.addMember()),
      attempts: [['linepx/member/getMemberByUserId', { userId: owner.lineUserId }]],
    }),
  },
});

test('staff without the role cannot see or close a request about a member', async () => {
  const { support, shop } = callers.staff;
  const request = { memberId: owner.id, reason: 'Lost' };
  await server.send('linepx/support/requestPasswordClearing', request, support);
  const [{ id: approvalId }] = (await support.call(listApprovals, {})).items;

  expect((await shop.call(listApprovals, {})).items).toEqual([]);
  expect(await observe(server, shop, 'staff/declineApproval', { approvalId })).toEqual({
    answer: 'not_found',
    changed: [],
  });
});
