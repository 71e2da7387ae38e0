import type { Localized } from '@krapao/protocol';
import { formatDateTime } from '@krapao/thai';

const EVENTS = {
  pinReset: { th: 'รหัส PIN ของคุณถูกตั้งใหม่แล้ว', en: 'Your PIN was reset' },
  passwordChanged: { th: 'รหัสผ่านของคุณถูกเปลี่ยนแล้ว', en: 'Your password was changed' },
  movedAway: {
    th: 'สมาชิกของคุณถูกย้ายไปยังบัญชี LINE อื่นแล้ว',
    en: 'Your membership was moved to another LINE account',
  },
};

export function securityNotice(event: keyof typeof EVENTS, at: Date): Localized {
  const { th, en } = EVENTS[event];
  return {
    th: `${th}\n${formatDateTime(at, 'th')}\nหากคุณไม่ได้ทำรายการนี้ กรุณาติดต่อเจ้าหน้าที่ทันที`,
    en: `${en}\n${formatDateTime(at, 'en')}\nIf this wasn’t you, contact support at once.`,
  };
}
