import { cell, type Cell } from '@krapao/csv-reader';

const anyText = (maxLength: number): Cell<string> & { optional: true } => ({
  ...cell.text(maxLength),
  optional: true,
});

/** AMLO publishes pages and no file, so this layout is our own. */
export const THAI_LIST_COLUMNS = {
  nameTh: {
    ...anyText(200),
    headers: ['Thai name', 'name in Thai', 'ชื่อภาษาไทย', 'ชื่อ-สกุล', 'ชื่อ-นามสกุล', 'ชื่อ'],
  },
  nameEn: { ...anyText(200), headers: ['English name', 'name in English', 'name', 'ชื่อภาษาอังกฤษ'] },
  citizenId: {
    ...cell.citizenId,
    optional: true,
    headers: ['citizen id', 'national id', 'เลขประจำตัวประชาชน', 'เลขบัตรประชาชน'],
  },
  passport: {
    ...anyText(50),
    headers: ['passport', 'passport number', 'หนังสือเดินทาง', 'เลขหนังสือเดินทาง'],
  },
  born: { ...anyText(50), headers: ['date of birth', 'birthdate', 'วันเกิด', 'วันเดือนปีเกิด'] },
} as const;
