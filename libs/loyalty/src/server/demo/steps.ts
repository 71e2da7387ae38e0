import { onlyRow, type Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import { attachFile, type Library, within } from '@krapao/media/server';
import type { Localized } from '@krapao/protocol';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import type { CampaignTerms } from '../../contract/campaigns';
import type { CouponTerms } from '../../contract/coupons';
import { REWARD_PICTURE, type RewardTerms } from '../../contract/rewards';
import { audiences } from '../audiences/schema';
import { launch } from '../campaigns/launch';
import { saveDraft } from '../campaigns/staff-calls';
import type { Context } from '../context';
import { publishCode } from '../coupons/hand-out';
import { coupons } from '../coupons/schema';
import { addStock } from '../rewards/calls';
import { rewards } from '../rewards/schema';
import { drawReward, type Subject } from './pictures';

const both = (th: string, en: string): Localized => ({ th, en });

async function addCouponOf(
  tx: Tx,
  terms: Pick<CouponTerms, 'name' | 'kind' | 'valueSatang' | 'place'> & Partial<CouponTerms>,
): Promise<number> {
  const usual = {
    minSatang: 0,
    storeIds: [],
    firstDay: bangkokDay(tx.now()),
    validDays: 30,
    perPerson: 1,
  };
  return onlyRow(
    await tx
      .insert(coupons)
      .values({ ...usual, ...terms })
      .returning(),
  ).id;
}

async function run(
  tx: Tx,
  context: Context,
  terms: Pick<CampaignTerms, 'name' | 'details' | 'trigger' | 'prize'> & Partial<CampaignTerms>,
): Promise<void> {
  const draft = await saveDraft(tx, context, {
    everyNth: null,
    firstDay: bangkokDay(tx.now()),
    lastDay: bangkokDay(addMs(tx.now(), 240 * DAY_MS)),
    weekdays: [1, 2, 3, 4, 5, 6, 7],
    fromTime: '00:00',
    untilTime: '00:00',
    audienceId: null,
    storeIds: [],
    categoryIds: [],
    minSatang: 0,
    pointsHundredths: null,
    multiplier: null,
    couponId: null,
    capSatang: 30_000,
    budgetSatang: 5_000_000,
    holdsOut: false,
    ...terms,
  });
  await launch(tx, draft);
}

async function openProgramme(tx: Tx, context: Context, library: Library): Promise<void> {
  const welcome = await addCouponOf(tx, {
    name: both('ส่วนลดต้อนรับ ฿50', 'Welcome: ฿50 off'),
    kind: 'amount',
    valueSatang: 5000,
    minSatang: 30_000,
    place: 'shop',
  });
  await publishCode(tx, { id: welcome, code: 'WELCOME50', maxUses: 10_000, listed: true });

  const coffee = await addCouponOf(tx, {
    name: both('กาแฟฟรี 1 แก้ว', 'A free coffee'),
    kind: 'item',
    valueSatang: 6000,
    place: 'stores',
  });
  await run(tx, context, {
    name: both('บัตรสะสมแสตมป์ร้านค้า', 'Store stamp card'),
    details: both('แวะอุดหนุนร้านค้าใกล้คุณ', 'Drop in on a store near you.'),
    trigger: 'visit',
    everyNth: 10,
    minSatang: 3000,
    prize: 'coupon',
    couponId: coffee,
  });

  async function offer(
    subject: Subject,
    terms: Pick<RewardTerms, 'name' | 'details' | 'priceHundredths'> & Partial<RewardTerms>,
  ): Promise<void> {
    const picture = {
      purpose: REWARD_PICTURE,
      memberId: null,
      key: `reward-${subject}`,
      source: [await drawReward(subject)],
    };
    const { id: fileId } = await library.save(within(tx), picture);
    await attachFile(tx, REWARD_PICTURE, null, fileId);
    const { id } = onlyRow(
      await tx
        .insert(rewards)
        .values({ minLevel: 0, perPerson: 5, fileId, ...terms })
        .returning(),
    );
    await addStock(tx, { id, stock: 200 });
  }
  await offer('cup', {
    name: both('กาแฟ 1 แก้ว', 'A cup of coffee'),
    details: both('แสดงรหัสที่ร้านค้า', 'Show its code at a store.'),
    priceHundredths: 6000,
    couponId: coffee,
  });
  await offer('parcel', {
    name: both('ส่งฟรี', 'Free delivery'),
    details: both('ใช้กับคำสั่งซื้อในช็อป 1 ครั้ง', 'For one order in the shop.'),
    priceHundredths: 3500,
    couponId: await addCouponOf(tx, {
      name: both('ส่งฟรี', 'Free delivery'),
      kind: 'free_delivery',
      valueSatang: 4000,
      place: 'shop',
    }),
  });
  const tenth = both('ลด 10% ในช็อป', '10% off in the shop');
  await offer('ticket', {
    name: tenth,
    details: both('ลดสูงสุด ฿150', 'Up to ฿150.'),
    priceHundredths: 10_000,
    minLevel: 1,
    couponId: await addCouponOf(tx, {
      name: tenth,
      kind: 'percent',
      percent: 10,
      valueSatang: 15_000,
      place: 'shop',
    }),
  });
  if (context.giveCredit)
    await offer('sparks', {
      name: both('เครดิต AI 30 เครดิต', '30 AI credits'),
      details: both('ใช้กับเครื่องมือ AI ใดก็ได้', 'For any AI tool.'),
      priceHundredths: 2500,
      creditHundredths: 3000,
    });
}

async function startCampaigns(tx: Tx, context: Context): Promise<void> {
  const gold = { name: 'Gold and above', filter: { levels: [1, 2] }, createdAt: tx.now() };
  await run(tx, context, {
    name: both('พอยต์ 2 เท่าวันหยุดสุดสัปดาห์', 'Double points at weekends'),
    details: both('สำหรับสมาชิกระดับโกลด์ขึ้นไป', 'For Gold members and above.'),
    trigger: 'purchase',
    weekdays: [6, 7],
    audienceId: onlyRow(await tx.insert(audiences).values(gold).returning()).id,
    prize: 'multiplier',
    multiplier: 200,
  });
  await run(tx, context, {
    name: both('ช็อปครบพัน รับ 20 พอยต์', '20 points on a big basket'),
    details: both('', ''),
    trigger: 'purchase',
    minSatang: 100_000,
    prize: 'points',
    pointsHundredths: 2000,
    capSatang: 10_000,
  });
}

export const loyaltyDemo = (context: Context, library: Library): DemoStep[] => [
  { id: 'programme', daysAgo: 57, time: '09:00', run: (tx) => openProgramme(tx, context, library) },
  { id: 'campaigns', daysAgo: 1, time: '23:40', run: (tx) => startCampaigns(tx, context) },
];
