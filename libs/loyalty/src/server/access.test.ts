import { describeAccess, under } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { redeemReward } from '../contract';
import { bootLoyalty } from '../testing/boot';

const server = await bootLoyalty();
afterAll(() => server.stop());

describeAccess('loyalty', server, {
  callers: await server.addCallers(),
  roles: [
    [/^loyaltyConsole\//, ['marketing']],
    [/^staff\/approve\//, ['marketing', 'finance']],
  ],
  // The catalogue is everyone's, and a code is shown to a store to be burnt.
  shared: under('loyalty', 'redeem', 'burnCode'),
  trespasses: {
    async 'a code'() {
      const owner = await server.addBuyer();
      const stranger = await server.addBuyer();
      const id = await server.addReward({ couponId: await server.addCoupon() });
      const { code } = await owner.call(redeemReward, {
        id,
        priceHundredths: 5000,
        pinCode: owner.pin,
      });
      await server.runJobs();
      return { owner, stranger, attempts: [['loyalty/addCoupon', { code }]] };
    },
  },
});
