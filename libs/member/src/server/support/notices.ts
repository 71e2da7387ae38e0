import type { Localized } from '@krapao/protocol';

/** What a member is told in LINE when support changes their account. */
export const notices = {
  locked: (reason: string): Localized => ({
    th: `บัญชีของคุณถูกระงับชั่วคราว\nเหตุผล: ${reason}`,
    en: `Your account has been locked.\nReason: ${reason}`,
  }),
  terminated: (reason: string): Localized => ({
    th: `บัญชีของคุณถูกยกเลิก\nเหตุผล: ${reason}`,
    en: `Your account has been closed.\nReason: ${reason}`,
  }),
  unlocked: {
    th: 'บัญชีของคุณกลับมาใช้งานได้แล้ว',
    en: 'You can use your account again.',
  },
};
