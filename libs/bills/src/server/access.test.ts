import { describeAccess, IGNORED, under } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { saveBill } from '../contract';
import { bootBills } from '../testing';

const server = await bootBills();
afterAll(() => server.stop());

describeAccess('bills', server, {
  callers: await server.addCallers(),
  roles: [[/^billsConsole\/|^staff\/approve\//, ['finance']]],
  withoutIds: under('bills', 'orders'),
  // Anyone may top up any number, and pay or save any bill.
  shared: under('bills', 'topUpMobile', 'quote', 'payBill', 'save'),
  trespasses: {
    async 'an order and a saved bill'() {
      const { id: transactionId, payer: owner } = await server.holdTopUp();
      const { savedId } = await owner.call(saveBill, {
        billerId: 'PEA',
        references: ['123456789012'],
        name: 'Home',
      });
      return {
        owner,
        stranger: await server.addPayer(),
        attempts: [
          ['bills/order', { transactionId }, { answer: 'order_not_found' }],
          ['bills/removeSaved', { savedId }, IGNORED],
        ],
      };
    },
  },
  routes: {
    'bills/supplierCallback': 'A secret for each order, and it only prompts an inquiry',
  },
});
