import { describeAccess, under } from '@krapao/http/testing/access';
import { bootWithPayments } from '@krapao/payments/testing';
import { afterAll } from 'vitest';
import { buy } from '../contract';
import { aiCreditModule } from './module';

const server = await bootWithPayments({
  modules: (platform, payments) => [aiCreditModule(platform, payments)],
});
afterAll(() => server.stop());

describeAccess('ai-credit', server, {
  callers: await server.addCallers(),
  roles: [[/^aiCreditConsole\/|^staff\/approve\//, ['finance']]],
  withoutIds: under('aiCredit', 'history', 'buy', 'giveUp', 'setRenewal'),
  // Holding the code is the permission.
  shared: ['aiCredit/redeemCode'],
  trespasses: {
    async 'a purchase'() {
      const owner = await server.addPayer({ card: 10_000 });
      const stranger = await server.addPayer({ card: 10_000 });
      const { paymentId } = await owner.call(buy, {
        creditHundredths: 100,
        priceSatang: 100,
        choice: { source: 'card' },
        pinCode: owner.pin,
      });
      await server.runJobs();
      const unknown = { answer: { availableHundredths: null } };
      return { owner, stranger, attempts: [['aiCredit/balanceAfter', { paymentId }, unknown]] };
    },
  },
});
