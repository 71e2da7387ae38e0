import { describeAccess, under } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { createStoreOffer, redeemReward } from '../contract';
import { STORE_ID, bootLoyalty } from '../testing/boot';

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
    async 'a store’s own offer'() {
      const { owner } = server;
      const terms = {
        storeId: STORE_ID,
        card: null,
        valueSatang: 100,
        minSatang: 0,
        most: 1,
        days: 1,
      };
      const { id } = await owner.call(createStoreOffer, terms);
      const attempts = [
        ['loyalty/storeOffers', terms],
        ['loyalty/createStoreOffer', terms],
        ['loyalty/stopStoreOffer', { id }],
      ];
      return { owner, stranger: await server.addBuyer(), attempts };
    },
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
