import type { Localized } from '@krapao/protocol';
import type { Alert } from '@krapao/staff/server';
import { dateInWords, type Status } from '../contract';

const sentBack = {
  th: 'ข้อมูลยืนยันตัวตนของคุณมีบางรายการที่ต้องแก้ไข กรุณาแก้ไขแล้วส่งอีกครั้ง',
  en: 'Your identity verification needs a correction. Please correct it and send it again.',
};

/** The reasons stay in the app: they may quote the document, and a queued message is not encrypted. */
const OUTCOMES: Record<Exclude<Status, 'none' | 'pending'>, Localized> = {
  success: { th: 'ยืนยันตัวตนสำเร็จแล้ว', en: 'Your identity is verified.' },
  adjust: sentBack,
  'fail-edit': sentBack,
  'fail-contact': {
    th: 'เรายังยืนยันตัวตนของคุณไม่ได้ กรุณาติดต่อเจ้าหน้าที่',
    en: 'We could not verify your identity yet. Please contact support.',
  },
  terminate: {
    th: 'การยืนยันตัวตนของคุณถูกยกเลิก',
    en: 'Your identity verification has been ended.',
  },
  riskChange: {
    th: 'กรุณายืนยันตัวตนอีกครั้ง ระหว่างนี้บางบริการจะถูกจำกัด',
    en: 'Please verify your identity again. Until then, some services are restricted.',
  },
};
export type Outcome = keyof typeof OUTCOMES;

export const notices = {
  received: (dueOn: string): Localized => ({
    th: `เราได้รับข้อมูลยืนยันตัวตนของคุณแล้ว และจะแจ้งผลภายในวันที่ ${dateInWords(dueOn, 'th')}`,
    en: `We have your identity verification, and will answer by ${dateInWords(dueOn, 'en')}.`,
  }),
  decided: (outcome: Outcome, link: string): Localized => ({
    th: `${OUTCOMES[outcome].th}\nดูรายละเอียด ${link}`,
    en: `${OUTCOMES[outcome].en}\nDetails: ${link}`,
  }),
};

export const comparisonFailed = (failure: string): Alert => ({
  kind: 'kyc.comparison-failed',
  subject: 'service:rekognition',
  roles: ['kyc'],
  text: {
    th: `เปรียบเทียบใบหน้าไม่สำเร็จ (${failure}) กรุณาเทียบด้วยสายตา`,
    en: `Face comparison failed (${failure}). Compare by eye.`,
  },
});

export const casesOverdue = (count: number): Alert => ({
  kind: 'kyc.overdue',
  subject: 'queue:kyc',
  roles: ['kyc'],
  text: {
    th: `มีคำขอยืนยันตัวตนเกินกำหนด ${count} รายการ`,
    en: `Identity cases past their deadline: ${count}.`,
  },
});
