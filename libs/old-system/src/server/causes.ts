import { MAX_FRIENDS } from '@krapao/member/contract';
import type { Localized } from '@krapao/protocol';
import { formatHundredths } from '@krapao/thai';

export const causes = {
  identity: {
    th: 'ต้องมีเลขประจำตัวประชาชน (คนไทย) หรือเลขหนังสือเดินทางพร้อมสัญชาติ (ชาวต่างชาติ) เพื่อให้เจ้าของยืนยันบัญชีได้',
    en: 'A Thai needs a citizen id, and a foreigner a passport and nationality, or they could never claim the account.',
  },
  future: { th: 'วันที่อยู่ในอนาคต', en: 'A date is in the future.' },
  tooLarge: { th: 'จำนวนพอยต์เกิน 10,000,000', en: 'The points are above 10,000,000.' },
  repeated: (row: number): Localized => ({
    th: `เบอร์มือถือหรือเลขประจำตัวซ้ำกับแถวที่ ${row}`,
    en: `Row ${row} has the same mobile or identity number.`,
  }),
  otherMember: {
    th: 'เบอร์มือถือหรือเลขประจำตัวนี้เป็นของสมาชิกที่มีข้อมูลไม่ตรงกัน',
    en: 'A member with other details has this mobile or identity number.',
  },
  otherPoints: (before: number): Localized => ({
    th: `เคยนำเข้าแล้วด้วย ${formatHundredths(before)} พอยต์ หากต้องแก้ไขให้ใช้การปรับยอด`,
    en: `Already imported with ${formatHundredths(before)} points. Correct that by an adjustment.`,
  }),
  noRecommender: {
    th: 'ไม่พบผู้แนะนำในไฟล์หรือในระบบ',
    en: 'The recommender is neither in the file nor a member.',
  },
  circle: { th: 'สายผู้แนะนำวนกลับมาที่เดิม', en: 'The recommenders go round in a circle.' },
  tooManyFriends: {
    th: `ผู้แนะนำมีเพื่อนเกิน ${MAX_FRIENDS} คน`,
    en: `The recommender would have more than ${MAX_FRIENDS} friends.`,
  },
  notImported: {
    th: 'ไม่มีสมาชิกที่นำเข้าด้วยเบอร์นี้ กรุณานำเข้าสมาชิกก่อน',
    en: 'No imported member has this mobile. Import the members first.',
  },
  sign: { th: 'รายการรับต้องไม่ติดลบ', en: 'Points that came in cannot be negative.' },
} as const;
