import { describeAccess, IGNORED, under } from '@krapao/http/testing/access';
import { bootWithPayments } from '@krapao/payments/testing';
import { afterAll } from 'vitest';
import * as calls from '../contract';
import { corporateModule } from './module';

const server = await bootWithPayments({
  modules: (platform, payments) => [corporateModule(platform, payments)],
});
afterAll(() => server.stop());
const callers = await server.addCallers();
const role = { corpRole: 'user', capHundredths: 1 };

/** Gives its admin. */
async function addCorporate(name) {
  const { finance } = callers.staff;
  const terms = { name, kind: 'company', seats: 5, lastDay: '2999-01-01', suspended: false };
  const { corpId } = await finance.call(calls.createLicence, terms);
  const admin = await server.addMember();
  await finance.call(calls.nameAdmin, { corpId, mobile: admin.mobile });
  return { ...admin, corpId };
}
const admin = await addCorporate('Acme');

async function addInvited() {
  const member = await server.addMember();
  await admin.call(calls.invite, { ...role, mobile: member.mobile });
  return member;
}

describeAccess('corporate', server, {
  callers,
  roles: [[/^corporateConsole\/|^staff\/approve\//, ['finance']]],
  withoutIds: under('corporate', 'setDefaultCap', 'fund', 'usage', 'usageLink', 'check', 'checks'),
  // Whom to invite, and a code that is made to be passed on.
  shared: under('corporate', 'invite', 'preview'),
  trespasses: {
    async 'another corporate’s people'() {
      const { mobile } = await addInvited();
      const colleague = await addInvited();
      await colleague.call(calls.join, { corpId: admin.corpId });
      const asOwnSupervisor = { ...role, corpRole: 'admin', supervisorId: colleague.id };
      const attempts = [
        ['corporate/withdrawInvitation', { mobile }, IGNORED],
        ['corporate/updatePerson', { ...role, personId: colleague.id, supervisorId: null }],
        ['corporate/updatePerson', (sender) => ({ ...asOwnSupervisor, personId: sender.id })],
        ['corporate/removePerson', { personId: colleague.id }],
      ];
      return { owner: admin, stranger: await addCorporate('Rival'), attempts };
    },
    'an invitation': async () => ({
      owner: await addInvited(),
      stranger: await server.addMember(),
      attempts: [['corporate/join', { corpId: admin.corpId }]],
    }),
    'an invitation to turn down': async () => ({
      owner: await addInvited(),
      stranger: await server.addMember(),
      attempts: [['corporate/decline', { corpId: admin.corpId }, IGNORED]],
    }),
  },
});
