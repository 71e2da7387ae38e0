import type { Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import { DEMO_TOWN, demoRegular } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import { requireCard } from './card/find-card';
import { issueCard } from './card/issue-card';
import { openTopUp } from './top-up/top-up';
import { transferBetweenCards } from './transfer/transfer-between-cards';

const TOP_UP_DAYS = [38, 30, 25, 19, 15, 10, 8, 5, 3, 2, 1];
const TRANSFER_DAYS = [57, 48, 39, 32, 28, 24, 20, 17, 13, 11, 7, 4, 2, 1];

export function townSteps(payments: Payments): DemoStep[] {
  const topUp = (tx: Tx, memberId: string, baht: number): Promise<unknown> =>
    openTopUp(
      tx,
      payments,
      { memberId, amountSatang: 100 * baht, choice: { source: 'promptpay' } },
      { demo: true },
    );
  return [
    ...DEMO_TOWN.filter(({ isVerified }) => isVerified).map(({ id, daysAgo }, index): DemoStep => ({
      id: `town-card-${id}`,
      daysAgo,
      time: '08:40',
      async run(tx) {
        await issueCard(tx, id, id.slice(-3));
        await topUp(tx, id, 2500 + 500 * (index % 4));
      },
    })),
    ...TOP_UP_DAYS.map((daysAgo, turn): DemoStep => ({
      id: `town-top-up-${daysAgo}`,
      daysAgo,
      time: '11:15',
      run: (tx) => topUp(tx, demoRegular(daysAgo, turn), 500 + 300 * (daysAgo % 7)),
    })),
    ...TRANSFER_DAYS.map((daysAgo, turn): DemoStep => ({
      id: `town-transfer-${daysAgo}`,
      daysAgo,
      time: '18:45',
      async run(tx) {
        const { cardNo: toCardNo } = await requireCard(tx, demoRegular(daysAgo, turn + 1));
        const amountSatang = 12_000 + 6_500 * (daysAgo % 9);
        await transferBetweenCards(tx, {
          memberId: demoRegular(daysAgo, turn),
          toCardNo,
          amountSatang,
          note: '',
        });
      },
    })),
  ];
}
