import { describeAccess, under } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { beginFaceCheck, disputeSale, FACE_FRAME } from '../contract';
import { bootCare } from '../testing';

const server = await bootCare();
afterAll(() => server.stop());

const stranger = await server.addPerson();
const { pin: pinCode } = stranger;

describeAccess('care', server, {
  callers: await server.addCallers(),
  roles: [
    [/^careFaces\//, ['kyc', 'risk']],
    [/^careRisk\/|reviewHolds$/, ['risk']],
    [/requestReturn$|return-money$/, ['finance', 'risk']],
    [/^careConsole\/|force-refund$/, ['support', 'finance', 'risk']],
  ],
  withoutIds: under('care', 'cases', 'setLimit'),
  // A problem only quotes its reference, and a preview says only whom the caller has paid.
  shared: under('care', 'preview', 'reportProblem'),
  trespasses: {
    async 'a transfer'() {
      const owner = await server.addPerson(1000);
      const transactionId = await server.transfer(owner, stranger, 500);
      const attempts = [
        ['care/reportOptions', { transactionId }, { answer: { claim: null, caseId: null } }],
        ['care/reportScam', { transactionId, pinCode }],
      ];
      return { owner, stranger, attempts };
    },
    async 'a sale'() {
      const owner = await server.addPerson(1000);
      const transactionId = await server.buy(owner, await server.addPerson(), 500);
      return { owner, stranger, attempts: [['care/dispute', { transactionId, pinCode }]] };
    },
    async 'a case'() {
      const buyer = await server.addPerson(1000);
      const owner = await server.addPerson();
      const transactionId = await server.buy(buyer, owner, 500);
      const { caseId } = await buyer.call(disputeSale, { transactionId, pinCode });
      const attempts = [
        ['care/case', { caseId }],
        ['care/addMessage', { caseId, text: 'Hello' }],
        ['care/agreeToRefund', { caseId, pinCode }],
      ];
      return { owner, stranger, attempts };
    },
    async 'a face check'() {
      const owner = await server.addPerson();
      const { checkId, turns } = await owner.call(beginFaceCheck, {});
      const frames = await Promise.all(
        turns.map(async () => (await server.upload(owner, FACE_FRAME)).id),
      );
      return { owner, stranger, attempts: [['care/finishFaceCheck', { checkId, frames }]] };
    },
  },
});
