import type { DemoStep } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import { requireCard } from './card/find-card';
import { issueCard } from './card/issue-card';
import { townSteps } from './demo-town';
import { addToNotebook } from './notebook/notebook';
import { saveAccount } from './payout-account/save-account';
import { markPaid } from './payout/end-payout';
import { openWithdrawal } from './payout/open-payout';
import { issueBatch } from './printed-card/batches';
import { openTopUp } from './top-up/top-up';
import { transferBetweenCards } from './transfer/transfer-between-cards';

const { verified, merchant, corporate } = DEMO_MEMBER_IDS;

const TOP_UPS = [
  [60, verified, 800_000, 'promptpay'],
  [58, merchant, 100_000, 'scb_easy'],
  [55, corporate, 150_000, 'promptpay'],
  [9, verified, 450_000, 'bank_card'],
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

const NOTEBOOK = [
  [verified, merchant, 'ร้านข้าวพี่สมชาย'],
  [verified, corporate, 'พี่วิภา'],
  [corporate, verified, 'มะลิ'],
] as const;

const payoutSteps = (keys: Keys): DemoStep[] => [
  {
    id: 'withdrawal',
    daysAgo: 8,
    time: '14:20',
    async run(tx) {
      const { id: accountId } = await saveAccount(tx, keys, verified, {
        type: 'citizen',
        number: '1000000000017',
        prefix: 'miss',
        firstName: 'มะลิ',
        lastName: 'ตัวอย่าง',
      });
      const order = { memberId: verified, accountId, amountSatang: 98_800 };
      await markPaid(tx, await openWithdrawal(tx, keys, order));
    },
  },
  {
    id: 'account-to-review',
    daysAgo: 1,
    time: '16:05',
    run: (tx) =>
      saveAccount(tx, keys, merchant, {
        type: 'bank',
        bankCode: '014',
        number: '0000005678',
        prefix: 'mrs',
        firstName: 'สมศรี',
        lastName: 'ตัวอย่าง',
      }),
  },
];

export const walletDemo = (keys: Keys, payments: Payments): DemoStep[] => [
  ...payoutSteps(keys),
  ...townSteps(payments),
  { id: 'batch', daysAgo: 30, time: '11:00', run: (tx) => issueBatch(tx, 'Sandbox cards', 20) },
  ...NOTEBOOK.map(([memberId, number, nickname], index): DemoStep => ({
    id: `notebook-${index}`,
    daysAgo: 20,
    time: '09:00',
    run: (tx) => addToNotebook(tx, memberId, { number, nickname }),
  })),
  ...[verified, merchant, corporate].map((memberId): DemoStep => ({
    id: `card-${memberId}`,
    daysAgo: 100,
    time: '10:00',
    run: (tx) => issueCard(tx, memberId, memberId.slice(-1)),
  })),
  ...TOP_UPS.map(([daysAgo, memberId, amountSatang, source]): DemoStep => ({
    id: `top-up-${daysAgo}`,
    daysAgo,
    time: '10:30',
    run: (tx) =>
      openTopUp(tx, payments, { memberId, amountSatang, choice: { source } }, { demo: true }),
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
