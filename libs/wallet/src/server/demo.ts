import type { Tx } from '@krapao/db';
import type { DemoStep } from '@krapao/http';
import { post, systemAccount } from '@krapao/ledger';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { requireCard, requirePayingCard } from './card/find-card';
import { issueCard } from './card/issue-card';
import { partyOf, transferBetweenCards } from './transfer/transfer-between-cards';

const { verified, merchant, corporate } = DEMO_MEMBER_IDS;

/** Puts money on a card straight from the ledger, for demo data and tests. */
export async function fundCard(tx: Tx, memberId: string, amount: number): Promise<void> {
  const card = await requirePayingCard(tx, memberId);
  await post(tx, {
    reason: 'top_up',
    details: { from: { name: { th: 'แซนด์บ็อกซ์', en: 'Sandbox' } }, to: partyOf(card) },
    moves: [{ from: await systemAccount(tx, 'baht', 'sandbox-funds'), to: card.accountId, amount }],
  });
}

const TOP_UPS = [
  [60, verified, 800_000],
  [58, merchant, 100_000],
  [55, corporate, 150_000],
  [9, verified, 350_000],
] as const;

const TRANSFERS = [
  [41, '12:20', verified, merchant, 45_000, 'ค่าข้าวกล่อง'],
  [33, '18:05', corporate, verified, 32_000, 'หารค่าหมูกระทะ'],
  [21, '09:42', verified, corporate, 120_000, 'ค่าที่พักเชียงใหม่'],
  [14, '15:10', corporate, merchant, 138_000, 'ขนมเลี้ยงทีม'],
  [6, '19:31', merchant, verified, 100_000, ''],
  [3, '08:15', verified, merchant, 6_500, 'กาแฟ'],
  [3, '12:48', verified, merchant, 10_500, 'ข้าวกะเพราไข่ดาว'],
  [1, '17:26', verified, corporate, 100_000, 'ของขวัญวันเกิด'],
  [1, '20:02', corporate, verified, 100_000, 'คืนค่าตั๋ว'],
] as const;

export const walletDemo: DemoStep[] = [
  ...[verified, merchant, corporate].map((memberId): DemoStep => ({
    id: `card-${memberId}`,
    daysAgo: 100,
    time: '10:00',
    run: (tx) => issueCard(tx, memberId, memberId.slice(-1)),
  })),
  ...TOP_UPS.map(([daysAgo, memberId, amount]): DemoStep => ({
    id: `top-up-${daysAgo}`,
    daysAgo,
    time: '10:30',
    run: (tx) => fundCard(tx, memberId, amount),
  })),
  ...TRANSFERS.map(([daysAgo, time, memberId, receiverId, amountSatang, note]): DemoStep => ({
    id: `transfer-${daysAgo}-${time}`,
    daysAgo,
    time,
    async run(tx) {
      const toCardNo = (await requireCard(tx, receiverId)).cardNo;
      await transferBetweenCards(tx, { memberId, toCardNo, amountSatang, note });
    },
  })),
];
