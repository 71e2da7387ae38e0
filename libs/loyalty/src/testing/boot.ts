import type { Payment, Seller } from '@krapao/payments/server';
import {
  bootWithPayments,
  type Payer,
  type PaymentsBootOptions,
  type PaymentsTestServer,
  testSeller,
} from '@krapao/payments/testing';
import type { CallInput, Localized } from '@krapao/protocol';
import { addStaff, approveLatest, type TestStaff } from '@krapao/staff/testing';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { type CampaignTerms, requestLaunch, saveCampaign } from '../contract/campaigns';
import { type CouponTerms, createCoupon, requestPublicCode } from '../contract/coupons';
import { createReward, listRewardStock } from '../contract/rewards';
import { createCoupons } from '../server/coupons/create-coupons';
import { loyaltyModule } from '../server/module';

export const STORE_ID = '00000000-0000-4000-8000-000000000001';
export const OTHER_STORE_ID = '00000000-0000-4000-8000-000000000002';
export const named = (en: string): Localized => ({ th: `ไทย ${en}`, en });

type Selling = {
  storeId?: string;
  code?: string;
  source?: 'card' | 'points' | 'promptpay';
  deliverySatang?: number;
};

export interface LoyaltyTestServer extends PaymentsTestServer {
  marketer: TestStaff;
  approver: TestStaff;
  /** Owns both stores. */
  owner: Payer;
  /** What the port has been asked to give, as member and hundredths. */
  credits: [string, number][];
  /** With ฿100,000 on the card and 1,000 points. */
  addBuyer(overrides?: Parameters<PaymentsTestServer['addPayer']>[1]): Promise<Payer>;
  /** Pays the shop, or a store, as their own libraries would. It runs no jobs. */
  buy(buyer: Payer, satang: number, how?: Selling): Promise<Payment>;
  draft(terms?: Partial<CampaignTerms>): Promise<number>;
  launch(terms?: Partial<CampaignTerms>): Promise<number>;
  /** ฿50 off anywhere, unless said. */
  addCoupon(
    terms?: Partial<CouponTerms>,
    publicCode?: { code: string; maxUses?: number; listed?: boolean },
  ): Promise<number>;
  addReward(terms: Partial<CallInput<typeof createReward>>): Promise<number>;
}

/** With stand-ins for the shop, the stores and AI credit, and a cashback of 2%. */
export async function bootLoyalty(options: PaymentsBootOptions = {}): Promise<LoyaltyTestServer> {
  const credits: LoyaltyTestServer['credits'] = [];
  const shop: Seller = {
    ...testSeller,
    kind: 'shop',
    onEnded: (tx, { id }) => coupons.free(tx, id),
    acceptLate: (tx, { id }) => coupons.retake(tx, id),
  };
  const store: Seller = {
    ...testSeller,
    kind: 'store',
    category: 'store_payment',
    paysInKind: true,
  };
  const server = await bootWithPayments({
    ...options,
    modules: (platform, payments) => [
      { name: 'sellers', sellers: [shop, store] },
      ...(options.modules?.(platform, payments) ?? []),
      loyaltyModule(platform, payments, {
        pointsTerms: async () => ({ satangPerPoint: 100, cashbackBasisPoints: 200 }),
        giveCredit: async (_tx, memberId, hundredths) => void credits.push([memberId, hundredths]),
        findStores: async (_db, { ids = [STORE_ID], sellingFor = owner.id }) =>
          sellingFor === owner.id ? ids.map((id) => ({ id, name: 'Corner café' })) : [],
      }),
    ],
  });
  const { db, payments } = server;
  const coupons = createCoupons(server);
  const owner = await server.addPayer({ card: 0, points: 0 });
  const marketer = await addStaff(server, 'marketing');
  const approver = await addStaff(server, 'marketing');
  const inDays = (days: number): string => bangkokDay(addMs(db.now(), days * DAY_MS));

  async function draft(terms: Partial<CampaignTerms> = {}): Promise<number> {
    const { id } = await marketer.call(saveCampaign, {
      name: named('Campaign'),
      details: { th: '', en: '' },
      trigger: 'any_purchase',
      everyNth: null,
      firstDay: inDays(0),
      lastDay: inDays(400),
      weekdays: [1, 2, 3, 4, 5, 6, 7],
      fromTime: '00:00',
      untilTime: '00:00',
      audienceId: null,
      storeIds: [],
      categoryIds: [],
      minSatang: 0,
      prize: terms.couponId ? 'coupon' : terms.multiplier ? 'multiplier' : 'points',
      pointsHundredths: 1000,
      multiplier: null,
      couponId: null,
      capSatang: 100_000,
      budgetSatang: 10_000_000,
      holdsOut: false,
      ...terms,
    });
    return id;
  }

  return {
    ...server,
    marketer,
    approver,
    owner,
    credits,
    draft,
    addBuyer: (overrides) => server.addPayer({ card: 10_000_000, points: 100_000 }, overrides),
    buy: (
      { id: memberId },
      goodsSatang,
      { storeId, code, source = 'card', deliverySatang = 0 } = {},
    ) =>
      db.transaction((tx) => {
        const pay = (saving = 0): Promise<Payment> =>
          payments.open(
            tx,
            storeId ? store : shop,
            {
              memberId,
              sellerRef: storeId ?? '1',
              amountSatang: goodsSatang + deliverySatang - saving,
              description: named('Sale'),
              refundDays: 7,
              payee: storeId ? { memberId: owner.id, subsidySatang: saving } : undefined,
            },
            { source },
          );
        if (!code) return pay();
        const basket = { storeId, goodsSatang, deliverySatang };
        return coupons.use(tx, { memberId, code, basket }, ({ savingSatang }) => pay(savingSatang));
      }),
    async launch(terms) {
      const id = await draft(terms);
      await marketer.call(requestLaunch, { id });
      await approveLatest(approver);
      return id;
    },
    async addCoupon(terms, publicCode) {
      const { id } = await marketer.call(createCoupon, {
        name: named('Coupon'),
        kind: 'amount',
        valueSatang: 5000,
        percent: null,
        minSatang: 0,
        place: 'anywhere',
        storeIds: [],
        firstDay: inDays(0),
        lastDay: null,
        validDays: 30,
        perPerson: 1,
        ...terms,
      });
      if (!publicCode) return id;
      await marketer.call(requestPublicCode, { id, maxUses: 1000, listed: false, ...publicCode });
      await approveLatest(approver);
      return id;
    },
    async addReward(terms) {
      await marketer.call(createReward, {
        name: named('Reward'),
        details: { th: '', en: '' },
        fileId: null,
        priceHundredths: 5000,
        minLevel: 0,
        perPerson: 1,
        couponId: null,
        creditHundredths: null,
        stock: 10,
        ...terms,
      });
      await approveLatest(approver);
      return (await marketer.call(listRewardStock, {})).items[0]?.id ?? 0;
    },
  };
}
