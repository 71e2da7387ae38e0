import type { Engine } from '@krapao/db/testing';
import { testReason } from '@krapao/ledger/testing';
import type { Overrides, TestMember } from '@krapao/member/testing';
import type { Seller } from '@krapao/payments/server';
import { bootWithPayments, type PaymentsTestServer, testSeller } from '@krapao/payments/testing';
import { getBalance } from '../contract';
import { pointsModule, pointsSource } from '../server';
import { postPromoReward, postReward } from '../server/reward';

export const STORE_FEE = 350;

export const store: Seller = {
  ...testSeller,
  kind: 'store',
  category: 'store_payment',
  reason: testReason('store_payment'),
  mixesPoints: undefined,
  paysInKind: true,
};
export const topUp: Seller = {
  ...testSeller,
  kind: 'top-up',
  category: 'top_up',
  reason: testReason('top_up'),
  takesPromo: undefined,
};

export interface Holder extends TestMember {
  /** In hundredths: what is available, and what is on hold. */
  points(): Promise<[number, number]>;
  card(): Promise<number | undefined>;
  promo(): Promise<number>;
  /** They expire by the setting, unless said. */
  givePromo(hundredths: number, expiresAt?: Date): Promise<void>;
}

export interface PointsTestServer extends PaymentsTestServer {
  addHolder(funds?: { points?: number; card?: number }, overrides?: Overrides): Promise<Holder>;
}

/** With the real points source, a test card, and stand-ins for the stores' and the wallet's sellers. */
export async function bootPoints(engine?: Engine): Promise<PointsTestServer> {
  const server = await bootWithPayments({
    engine,
    points: pointsSource,
    modules: (platform, payments) => [
      pointsModule(platform, payments, async () => STORE_FEE),
      { name: 'sellers', sellers: [store, topUp] },
    ],
  });
  return {
    ...server,
    async addHolder({ points = 0, card = 0 } = {}, overrides = {}) {
      const member = await server.addPayer({ card }, overrides);
      const gift = {
        memberId: member.id,
        key: 'test',
        name: { th: 'ทดสอบ', en: 'Test' },
        amountHundredths: points,
      };
      if (points > 0) await server.db.transaction((tx) => postReward(tx, gift));
      return {
        ...member,
        card: async () => (await member.balances()).card,
        promo: async () => (await member.call(getBalance, {})).promoHundredths,
        givePromo: (amountHundredths, expiresAt) =>
          server.db.transaction((tx) =>
            postPromoReward(tx, { ...gift, amountHundredths }, expiresAt),
          ),
        async points() {
          const { availableHundredths, ledgerHundredths } = await member.call(getBalance, {});
          return [availableHundredths, ledgerHundredths - availableHundredths];
        },
      };
    },
  };
}
