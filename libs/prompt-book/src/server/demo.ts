import type { DemoStep } from '@krapao/http';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { writePrompt } from './write';

export const demoFolder: DemoStep = {
  id: 'folder',
  daysAgo: 18,
  time: '21:05',
  run: (tx) =>
    writePrompt(tx, DEMO_MEMBER_IDS.verified, {
      folder: 'ร้านขนมของฉัน',
      name: 'โพสต์ขนมประจำวัน',
      description: 'ใช้ทุกเช้า',
      tool: 'chat',
      detail: 'เขียนโพสต์สั้น ๆ ชวนสั่ง [ชื่อขนม] ที่เพิ่งอบเสร็จเช้านี้ น้ำเสียงอบอุ่น ไม่เกิน 40 คำ',
    }),
};
