import type { DemoStep } from '@krapao/http';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { addMs, HOUR_MS } from '@krapao/thai';
import { writeMessage } from './cases/messages';
import { openCase } from './cases/rows';
import { caseSettings } from './settings';

/** One question that waits for support. */
export const careDemo: DemoStep[] = [
  {
    id: 'question',
    daysAgo: 1,
    time: '18:40',
    async run(tx) {
      const memberId = DEMO_MEMBER_IDS.corporate;
      const dueAt = addMs(tx.now(), caseSettings.answerHours.initial * HOUR_MS);
      const opened = await openCase(tx, { kind: 'problem', memberId, dueAt });
      await writeMessage(tx, opened, { memberId, text: 'ขอรายการเดินบัญชีย้อนหลังได้ที่ไหนคะ' });
    },
  },
];
