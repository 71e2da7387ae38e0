import { cell, MOBILE_HEADERS } from '@krapao/csv-reader';
import {
  parseAnyMobile,
  parseEmail,
  parseEnglishName,
  parsePassport,
  parseThaiName,
  parseEnglishFirstName,
  parseThaiFirstName,
} from '@krapao/member/contract';
import { cleanTyped } from '@krapao/thai';
import { parseNationality } from './nationality';
import { t } from './texts';

const optional = { optional: true } as const;

const mobile = {
  ...cell.mobile,
  parse: (text: string) => cell.mobile.parse(text) ?? parseAnyMobile(text),
};
const thaiName = { parse: parseThaiName, expected: t('expected.thaiName') };
const englishName = { parse: parseEnglishName, expected: t('expected.englishName') };
const wholeDate = {
  ...cell.date,
  parse(text: string) {
    const date = cell.date.parse(text);
    return date?.length === 10 ? date : null;
  },
};
const country = { parse: parseNationality, expected: t('expected.country') };
const POINTS_HEADERS = ['points', 'point', 'พอยต์', 'คะแนน', 'แต้ม'] as const;

export const MEMBER_COLUMNS = {
  mobile: { ...mobile, headers: MOBILE_HEADERS },
  citizenId: {
    ...cell.citizenId,
    ...optional,
    headers: [
      'citizen id',
      'id card',
      'national id',
      'เลขประจำตัวประชาชน',
      'เลขบัตรประชาชน',
      'เลขบัตรประจำตัวประชาชน',
    ],
  },
  passport: {
    parse: parsePassport,
    expected: t('expected.passport'),
    ...optional,
    headers: [
      'passport',
      'passport id',
      'passport number',
      'passport no',
      'เลขที่หนังสือเดินทาง',
      'เลขหนังสือเดินทาง',
    ],
  },
  nationality: { ...country, ...optional, headers: ['nationality', 'สัญชาติ'] },
  firstNameEn: {
    ...englishName,
    parse: parseEnglishFirstName,
    headers: [
      'first name',
      'first name in English',
      'first name (English)',
      'given name',
      'ชื่อ (ภาษาอังกฤษ)',
      'ชื่อ (อังกฤษ)',
    ],
  },
  lastNameEn: {
    ...englishName,
    ...optional,
    headers: [
      'last name',
      'last name in English',
      'last name (English)',
      'surname',
      'family name',
      'นามสกุล (ภาษาอังกฤษ)',
      'นามสกุล (อังกฤษ)',
    ],
  },
  firstNameTh: {
    ...thaiName,
    parse: parseThaiFirstName,
    ...optional,
    headers: [
      'Thai first name',
      'first name in Thai',
      'first name (Thai)',
      'ชื่อ (ภาษาไทย)',
      'ชื่อ (ไทย)',
      'ชื่อ',
    ],
  },
  lastNameTh: {
    ...thaiName,
    ...optional,
    headers: [
      'Thai last name',
      'last name in Thai',
      'last name (Thai)',
      'นามสกุล (ภาษาไทย)',
      'นามสกุล (ไทย)',
      'นามสกุล',
    ],
  },
  gender: {
    ...cell.oneOf([
      ['F', 'F', 'female', 'หญิง', 'ญ'],
      ['M', 'M', 'male', 'ชาย', 'ช'],
    ]),
    headers: ['gender', 'sex', 'เพศ'],
  },
  birthDate: {
    ...cell.date,
    headers: ['birth date', 'date of birth', 'birthday', 'DOB', 'วันเกิด', 'วันเดือนปีเกิด'],
  },
  email: {
    parse: parseEmail,
    expected: t('expected.email'),
    ...optional,
    headers: ['email', 'email address', 'อีเมล', 'อีเมล์'],
  },
  registerDate: {
    ...wholeDate,
    headers: [
      'register date',
      'registration date',
      'registered',
      'member since',
      'วันที่สมัคร',
      'วันสมัคร',
      'สมัครเมื่อ',
    ],
  },
  recommender: {
    ...mobile,
    ...optional,
    headers: ['recommender mobile', 'referrer mobile', 'referrer', 'เบอร์ผู้แนะนำ', 'ผู้แนะนำ'],
  },
  points: { ...cell.amount, unit: 'points', headers: POINTS_HEADERS },
} as const;

const INCREASES = [
  ['from_friend', 'from friend', 'รับโอนจากเพื่อน'],
  ['bonus', 'bonus', 'โบนัส'],
  ['sale', 'sale', 'ยอดขาย'],
  ['refund', 'refund', 'คืนพอยต์'],
  ['reward', 'reward', 'รางวัล'],
  ['other_in', 'other in', 'รับอื่น ๆ'],
] as const;

const DECREASES = [
  ['auto_deduction', 'auto deduction', 'หักอัตโนมัติ'],
  ['to_friend', 'transfer to friend', 'to friend', 'โอนให้เพื่อน'],
  ['buy_bot', 'buy bot', 'ซื้อบอท'],
  ['goods', 'goods', 'ซื้อสินค้า'],
  ['card_top_up', 'Gcard top-up', 'card top-up', 'เติมเงิน GCARD'],
  ['bill_payment', 'bill payment', 'จ่ายบิล'],
  ['mobile_top_up', 'mobile top-up', 'เติมเงินมือถือ'],
  ['ai_credit', 'AI credit', 'เครดิต AI'],
  ['other_out', 'other out', 'จ่ายอื่น ๆ'],
] as const;

const TYPES = [...INCREASES, ...DECREASES];

export type HistoryType = (typeof TYPES)[number][0];

export const isIncrease = (type: HistoryType): boolean => INCREASES.some(([one]) => one === type);

/** The type says which way it went, so a minus sign or brackets are needed only to agree with it. */
function signedAmount(text: string): number | null {
  const typed = cleanTyped(text).replace(/^(.*\d) ?-$/, '-$1');
  const [, minus, figures = ''] = /^(?:([-(])|\+)? ?(.*?)\)?$/.exec(typed) ?? [];
  const amount = cell.amount.parse(figures);
  return amount ? (minus ? -amount : amount) : null;
}

export const HISTORY_COLUMNS = {
  mobile: { ...mobile, headers: MOBILE_HEADERS },
  date: { ...wholeDate, headers: ['date', 'วันที่'] },
  type: {
    ...cell.oneOf<HistoryType>(TYPES.map(([type, ...names]) => [type, ...names, type])),
    headers: ['type', 'ประเภท'],
  },
  points: {
    expected: cell.amount.expected,
    parse: signedAmount,
    unit: 'points',
    headers: [...POINTS_HEADERS, 'amount', 'จำนวน'],
  },
  note: { ...cell.text(200), ...optional, headers: ['note', 'หมายเหตุ', 'รายละเอียด'] },
} as const;
