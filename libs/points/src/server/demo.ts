import type { DemoStep } from '@krapao/http';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import { addMs, DAY_MS, startOfBangkokDay } from '@krapao/thai';
import { sellBot } from './bots/sell';
import { postPromoReward, postReward } from './reward';
import { sendPoints } from './transfer/transfer-points';

const { verified, merchant, unverified, foreigner, corporate } = DEMO_MEMBER_IDS;

// Above the demo's stated balances, since other libraries' history spends some.
const OPENING = [
  [verified, 600_000],
  [merchant, 115_000],
  [unverified, 240_000],
  [foreigner, 125_000],
  [corporate, 150_000],
] as const;

const TRANSFERS = [
  [47, verified, unverified, 20_000, 'สุขสันต์วันเกิด'],
  [26, corporate, verified, 35_000, 'ขอบคุณที่ช่วยงาน'],
  [12, verified, foreigner, 5_000, 'Welcome!'],
  [4, unverified, verified, 8_000, 'คืนค่าชานม'],
] as const;

/** Other libraries' demo orders name the second. */
const BOTS = [
  [70, 'DEMOBOT001'],
  [15, 'DEMOBOT002'],
] as const;

export function pointsDemo(payments: Payments): DemoStep[] {
  const name = { th: 'ของขวัญต้อนรับสมาชิก', en: 'Welcome gift' };
  const step = (id: string, daysAgo: number, run: DemoStep['run']): DemoStep => ({
    id,
    daysAgo,
    time: '11:20',
    run,
  });
  return [
    ...OPENING.map(([memberId, amountHundredths]) =>
      step(`opening-${memberId}`, 105, (tx) =>
        postReward(tx, { memberId, key: 'demo', name, amountHundredths }),
      ),
    ),
    ...TRANSFERS.map(([daysAgo, memberId, toMemberId, amountHundredths, note]) =>
      step(`transfer-${daysAgo}`, daysAgo, (tx) =>
        sendPoints(tx, { memberId, toMemberId, amountHundredths, note }),
      ),
    ),
    // After all other history, which would have spent them.
    {
      id: 'promotional',
      daysAgo: 1,
      time: '23:50',
      async run(tx) {
        const gift = { memberId: verified, key: 'demo', name };
        const soon = addMs(startOfBangkokDay(tx.now()), 12 * DAY_MS);
        await postPromoReward(tx, { ...gift, amountHundredths: 4_000 }, soon);
        await postPromoReward(tx, { ...gift, amountHundredths: 8_000 });
      },
    },
    ...BOTS.map(([daysAgo, code]) =>
      step(code, daysAgo, (tx) => sellBot(tx, payments, { memberId: verified, code, demo: true })),
    ),
  ];
}
