import type { DemoStep } from '@krapao/http';
import { DEMO_MEMBER_IDS, recordConsent } from '@krapao/member/server';
import { startPublishing } from './menus/publish';
import { broadcasts } from './schema';

export const inboxDemo: DemoStep[] = [
  {
    id: 'draft-message',
    daysAgo: 1,
    time: '10:00',
    run: (tx) =>
      tx.insert(broadcasts).values({
        title: { th: 'ลด 50 บาทในช็อป', en: '฿50 off in the shop' },
        body: {
          th: 'ใช้โค้ด WELCOME50 เมื่อซื้อสินค้าครบ 300 บาท',
          en: 'Use the code WELCOME50 on goods from ฿300.',
        },
        button: { th: 'เลือกซื้อสินค้า', en: 'Go shopping' },
        link: '/products',
      }),
  },
  {
    id: 'consent',
    daysAgo: 1,
    time: '10:01',
    run: (tx) => recordConsent(tx, DEMO_MEMBER_IDS.merchant, 'marketing', true),
  },
  { id: 'menus', daysAgo: 1, time: '10:05', run: startPublishing },
];
