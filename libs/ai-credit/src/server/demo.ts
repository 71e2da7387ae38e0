import type { DemoStep } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { DEMO_MEMBER_IDS, demoRegular } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import { giveWelcome } from './gifts';
import { sell } from './sell';

const { verified, merchant, corporate } = DEMO_MEMBER_IDS;

/** `demo-verified` leaves the welcome credit and the trial for a visitor to claim. */
export function creditDemo(keys: Keys, payments: Payments): DemoStep[] {
  const pack = { memberId: verified, creditHundredths: 30_000, priceSatang: 30_000, demo: true };
  return [
    {
      id: 'pack',
      daysAgo: 40,
      time: '20:10',
      run: (tx) => sell(tx, payments, { ...pack, choice: { source: 'promptpay' } }),
    },
    ...[50, 36, 26, 18, 14, 9, 5, 2, 1].map((daysAgo, turn): DemoStep => {
      const size = 10_000 * (1 + (daysAgo % 3));
      const bought = {
        memberId: demoRegular(daysAgo, turn),
        creditHundredths: size,
        priceSatang: size,
      };
      return {
        id: `town-pack-${daysAgo}`,
        daysAgo,
        time: '21:05',
        run: (tx) => sell(tx, payments, { ...bought, demo: true, choice: { source: 'promptpay' } }),
      };
    }),
    ...[merchant, corporate].map((memberId): DemoStep => ({
      id: `welcome-${memberId}`,
      daysAgo: 45,
      time: '13:00',
      run: (tx) => giveWelcome(tx, keys, memberId),
    })),
  ];
}
