import type { DemoStep } from '@krapao/http';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { chatTool, mostPrice } from '../contract';
import { readPurses, sumOf } from './pipeline/credit';
import { deliverJob } from './pipeline/end-job';
import type { Pipeline } from './pipeline/pipeline';
import { placeOrder } from './pipeline/place-order';
import { readRates } from './settings';

const MARK = '**[Sandbox]** ตัวอย่างคำตอบ ไม่ได้มาจาก AI จริง\n\n';

const CHATS = [
  {
    memberId: DEMO_MEMBER_IDS.verified,
    daysAgo: 9,
    prompt: 'ช่วยวางแผนเก็บเงิน 30,000 บาทใน 6 เดือน',
    text: 'เก็บเดือนละ **5,000 บาท**\n\n1. โอนเข้าบัญชีออมทันทีที่เงินเดือนออก\n2. ตั้งงบอาหารเป็นรายสัปดาห์\n3. ทบทวนรายจ่ายทุกสิ้นเดือน',
  },
  {
    memberId: DEMO_MEMBER_IDS.verified,
    daysAgo: 3,
    prompt: 'มีไข่ หมูสับ และใบกะเพรา ทำอะไรได้บ้าง',
    text: '| เมนู | เวลา |\n| --- | --- |\n| กะเพราหมูสับไข่ดาว | 15 นาที |\n| ไข่เจียวหมูสับ | 10 นาที |',
  },
  {
    memberId: DEMO_MEMBER_IDS.merchant,
    daysAgo: 2,
    prompt: 'เขียนโพสต์โปรกาแฟ ซื้อ 1 แถม 1 วันจันทร์',
    text: 'วันจันทร์ไม่ง่วงอีกต่อไป! กาแฟ **ซื้อ 1 แถม 1** ทั้งวัน ชวนเพื่อนมาด้วยกันนะ',
  },
];

export function aiDemo(pipeline: Pipeline): DemoStep[] {
  return CHATS.map(({ memberId, daysAgo, prompt, text }, index) => ({
    id: `chat-${index}`,
    daysAgo,
    time: '20:40',
    async run(tx) {
      const priceHundredths = mostPrice(chatTool, await readRates(tx, chatTool), {
        prompt,
        files: [],
        options: {},
      });
      // The demo may be running without the libraries that give credit.
      const purses = await readPurses(tx, pipeline.billing, memberId);
      if (sumOf(purses.flatMap(({ parts }) => parts)) < priceHundredths) return;
      const order = { tool: chatTool.id, prompt, options: {}, files: [], priceHundredths };
      const { id } = await placeOrder(tx, pipeline, memberId, order);
      await deliverJob(tx, pipeline, id, { text: MARK + text, model: 'sandbox', files: [] });
    },
  }));
}
