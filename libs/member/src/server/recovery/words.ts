import type { Localized } from '@krapao/protocol';
import { formatDateTime, maskMobile } from '@krapao/thai';
import type { RecoveryKind } from '../../contract';
import type { Recovery } from '../schema';

const DEEDS: Record<RecoveryKind, Localized> = {
  mobile: { th: 'เปลี่ยนเบอร์มือถือของบัญชีคุณ', en: 'change your account’s mobile number' },
  own_mobile: { th: 'เปลี่ยนเบอร์มือถือของบัญชีคุณ', en: 'change your account’s mobile number' },
  password: { th: 'ล้างรหัสผ่านของคุณ', en: 'clear your password' },
  line: { th: 'ยกเลิกการผูกบัญชี LINE ของคุณ', en: 'unlink your LINE account' },
  cooling_off: { th: 'ยกเลิกการจำกัดวงเงินของบัญชีคุณ', en: 'lift the limit on your account' },
  recycled_number: {
    th: 'นำเบอร์มือถือออกจากบัญชีคุณ เพราะเบอร์มีผู้ใช้รายใหม่',
    en: 'take the mobile number off your account, as it has a new holder',
  },
};

const IF_NOT_YOU = {
  th: 'หากคุณไม่ได้เป็นผู้ขอ กรุณาติดต่อเจ้าหน้าที่ทันที',
  en: 'If you did not ask for this, contact support at once.',
};

/** It has no link, so that it can go by SMS. */
export function warningOf({ kind, dueAt }: Recovery): Localized {
  return {
    th: `มีคำขอ${DEEDS[kind].th} ซึ่งจะมีผล ${formatDateTime(dueAt, 'th')} หากไม่ถูกต้อง กรุณาคัดค้านในแอปหรือติดต่อเจ้าหน้าที่ก่อนเวลานั้น`,
    en: `We were asked to ${DEEDS[kind].en}. It takes effect on ${formatDateTime(dueAt, 'en')}. If that is wrong, object in the app or contact support before then.`,
  };
}

export function cancellationOf({ kind }: Recovery): Localized {
  return {
    th: `คำขอ${DEEDS[kind].th}ถูกยกเลิกแล้ว บัญชีของคุณไม่มีการเปลี่ยนแปลง`,
    en: `The request to ${DEEDS[kind].en} was cancelled. Nothing has changed.`,
  };
}

export function completionOf({ kind, newMobile }: Recovery): Localized {
  const masked = maskMobile(newMobile ?? '');
  const mobile = {
    th: `เบอร์มือถือของคุณเปลี่ยนเป็น ${masked} แล้ว`,
    en: `Your mobile number is now ${masked}.`,
  };
  const { th, en } = {
    mobile,
    own_mobile: mobile,
    password: {
      th: 'เจ้าหน้าที่ได้ล้างรหัสผ่านของคุณแล้ว กรุณาตั้งรหัสผ่านใหม่',
      en: 'Support has cleared your password. Please set a new one.',
    },
    line: {
      th: 'เจ้าหน้าที่ได้ยกเลิกการผูกบัญชี LINE นี้กับสมาชิกของคุณแล้ว',
      en: 'Support has unlinked this LINE account from your membership.',
    },
    cooling_off: {
      th: 'เจ้าหน้าที่ได้ยืนยันว่าคุณเป็นเจ้าของบัญชีแล้ว',
      en: 'Support has confirmed that the account is yours.',
    },
    recycled_number: {
      th: 'เราได้นำเบอร์มือถือออกจากบัญชีของคุณแล้ว กรุณาเพิ่มเบอร์ใหม่ที่เมนูความปลอดภัย',
      en: 'We have taken the mobile number off your account. Please add your new one under Security.',
    },
  }[kind];
  return { th: `${th} ${IF_NOT_YOU.th}`, en: `${en} ${IF_NOT_YOU.en}` };
}
