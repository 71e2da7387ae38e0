import type { Localized } from '@krapao/protocol';

const ifNotYou = {
  th: 'หากคุณไม่ได้เป็นผู้ขอ กรุณาติดต่อเจ้าหน้าที่ทันที',
  en: 'If you did not ask for this, contact support at once.',
};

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
  mobileChanged: (masked: string): Localized => ({
    th: `เจ้าหน้าที่ได้เปลี่ยนเบอร์มือถือของคุณเป็น ${masked} แล้ว ${ifNotYou.th}`,
    en: `Support has changed your mobile number to ${masked}. ${ifNotYou.en}`,
  }),
  lineReleased: {
    th: `เจ้าหน้าที่ได้ยกเลิกการผูกบัญชี LINE นี้กับสมาชิกของคุณแล้ว ${ifNotYou.th}`,
    en: `Support has unlinked this LINE account from your membership. ${ifNotYou.en}`,
  },
  passwordCleared: {
    th: `เจ้าหน้าที่ได้ล้างรหัสผ่านของคุณแล้ว กรุณาตั้งรหัสผ่านใหม่ ${ifNotYou.th}`,
    en: `Support has cleared your password. Please set a new one. ${ifNotYou.en}`,
  },
};
