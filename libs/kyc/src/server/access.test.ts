import { describeAccess, under } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { bootKyc } from '../testing';

const server = await bootKyc();
afterAll(() => server.stop());

// Holding the link is the permission.
const BY_LINK = under('liveDetect', 'begin', 'finish');

describeAccess('kyc', server, {
  callers: await server.addCallers(),
  open: BY_LINK,
  roles: [[/^webkyc\/review\//, ['kyc']]],
  shared: BY_LINK,
  trespasses: {
    async 'an application’s photos'() {
      const owner = await server.applicant();
      const stranger = await server.applicant();
      const { form } = owner;
      const attempts = [
        ['webkyc/saveDraft', { form }],
        ['webkyc/submit', { form }],
      ];
      return { owner, stranger, attempts };
    },
  },
});
