import { randomUUID } from 'node:crypto';
import { describeAccess } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { pay } from '../contract';
import { BANK_SLIP } from '../contract/slips';
import { bootWithPayments } from '../testing';

const server = await bootWithPayments();
afterAll(() => server.stop());
const owner = await server.addPayer({ card: 10_000 });
const stranger = await server.addPayer({ card: 10_000 });

const callers = await server.addCallers();
const byCard = { choice: { source: 'card' }, pinCode: owner.pin };
const open = () => server.sell(owner, 100, { source: 'promptpay' });

describeAccess('payments', server, {
  callers,
  open: ['genPaymentSlip/check'],
  roles: [
    [/^payment\/inquire$/, ['finance', 'support', 'risk']],
    [/^payment\/|^staff\/approve\//, ['finance']],
  ],
  withoutIds: ['payment/sources'],
  // Holding the slip is the permission.
  shared: ['genPaymentSlip/check'],
  trespasses: {
    async 'a payment'() {
      const { id: paymentId, chargeReference: reference } = await open();
      const { id: fileId } = await server.upload(owner, BANK_SLIP);
      const attempts = [
        ['payment/status', { paymentId }],
        ['payment/instructions', { reference }],
        ['payment/check', { paymentId }],
        ['payment/submitSlip', { paymentId, fileId }],
        ['payment/pay', { paymentId, ...byCard }],
        ['payment/cancel', { paymentId: (await open()).id }],
      ];
      return { owner, stranger, attempts };
    },
  },
  routes: {
    'payment/scbCallback': 'Only prompts our own inquiry',
    '2c2pBackend/notification': '2C2P’s signature',
    '2c2pLocation/return': 'Proves nothing, and only redirects',
  },
});

// Here, because its one call needs a member and something that moves value.
describeAccess('http', server, {
  callers,
  trespasses: {
    async 'the outcome of a request'() {
      const idempotencyKey = randomUUID();
      await owner.call(pay, { paymentId: (await open()).id, ...byCard }, { idempotencyKey });
      const unsent = { answer: { done: false, result: null } };
      return { owner, stranger, attempts: [['request/outcome', { idempotencyKey }, unsent]] };
    },
  },
});
