import {
  createCoupon,
  createReward,
  listRewardStock,
  requestLaunch,
  requestPublicCode,
  saveCampaign,
} from '@krapao/loyalty/contract';
import { approveLatest, type TestStaff } from '@krapao/staff/testing';

export const COUPON = { code: 'SIM20', satang: 2_000 };
export const REWARD = { priceHundredths: 3_000, creditHundredths: 2_500 };
/** Three times the cashback of 2%. */
export const EXTRA_BASIS_POINTS = 400;

/** A coupon for anywhere, a reward, and triple points at one store. Gives the reward's id. */
export async function openProgramme(
  marketer: TestStaff,
  approver: TestStaff,
  storeId: string,
): Promise<number> {
  const name = { th: 'ทดสอบ', en: 'Test' };
  const shared = {
    name,
    details: name,
    firstDay: '2020-01-01',
    lastDay: '2999-12-31',
    minSatang: 0,
  };
  const coupon = await marketer.call(createCoupon, {
    ...shared,
    kind: 'amount',
    valueSatang: COUPON.satang,
    percent: null,
    place: 'anywhere',
    storeIds: [],
    validDays: 1,
    perPerson: 1,
  });
  await marketer.call(requestPublicCode, {
    ...coupon,
    code: COUPON.code,
    maxUses: 1_000_000,
    listed: true,
  });
  await approveLatest(approver);

  const campaign = await marketer.call(saveCampaign, {
    ...shared,
    trigger: 'store_payment',
    everyNth: null,
    weekdays: [1, 2, 3, 4, 5, 6, 7],
    fromTime: '00:00',
    untilTime: '00:00',
    audienceId: null,
    storeIds: [storeId],
    categoryIds: [],
    prize: 'multiplier',
    multiplier: 300,
    pointsHundredths: null,
    couponId: null,
    capSatang: 100_000,
    budgetSatang: 1_000_000_000,
    holdsOut: false,
  });
  await marketer.call(requestLaunch, campaign);
  await approveLatest(approver);

  await marketer.call(createReward, {
    ...shared,
    ...REWARD,
    fileId: null,
    couponId: null,
    minLevel: 0,
    perPerson: 1,
    stock: 1_000_000,
  });
  await approveLatest(approver);
  return (await marketer.call(listRewardStock, {})).items[0]?.id ?? 0;
}
