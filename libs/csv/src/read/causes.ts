import type { Localized } from '@krapao/protocol';
import { MAX_IMPORT_ROWS } from '../report';

const maxRows = MAX_IMPORT_ROWS.toLocaleString('en');

export const causes = {
  workbook: {
    th: 'ไฟล์นี้เป็นสมุดงาน กรุณาบันทึกเป็น CSV UTF-8 แล้วลองอีกครั้ง',
    en: 'This is a workbook. Save it as CSV UTF-8 and try again.',
  },
  encoding: {
    th: 'อ่านตัวอักษรในไฟล์ไม่ได้ กรุณาบันทึกเป็น CSV UTF-8',
    en: 'The file’s text is damaged or in an unknown encoding. Save it as CSV UTF-8.',
  },
  noRows: { th: 'ไฟล์นี้ไม่มีแถวข้อมูล', en: 'The file has no rows.' },
  tooManyRows: {
    th: `นำเข้าได้ครั้งละไม่เกิน ${maxRows} แถว กรุณาแบ่งไฟล์`,
    en: `A file can have at most ${maxRows} rows. Split it.`,
  },
  openQuote: {
    th: 'มีเครื่องหมายคำพูดที่ไม่ได้ปิด หรือไฟล์ขาดหายไป',
    en: 'A quotation mark is never closed, or the file is cut short.',
  },
  extraCells: {
    th: 'แถวนี้มีช่องมากกว่าหัวตาราง ค่าที่มีตัวคั่นต้องอยู่ในเครื่องหมายคำพูด',
    en: 'The row has more cells than the header. Put quotation marks round a value that holds the separator.',
  },
  empty: { th: 'ต้องระบุค่า', en: 'A value is needed.' },
  rounded: {
    th: 'โปรแกรมตารางปัดเลขนี้จนเสียหาย กรุณาตั้งคอลัมน์เป็นข้อความแล้วบันทึกใหม่จากต้นฉบับ',
    en: 'A spreadsheet has rounded this number. Format the column as text, and save it again from the original.',
  },
  lostText: {
    th: 'ข้อความกลายเป็นอักขระที่อ่านไม่ได้ กรุณาบันทึกใหม่จากต้นฉบับเป็น CSV UTF-8',
    en: 'The text was garbled when the file was saved. Save it again from the original as CSV UTF-8.',
  },
  missingColumns: (names: string[]): Localized => ({
    th: `ไม่พบคอลัมน์ ${names.join(', ')} ในหัวตาราง`,
    en: `The header lacks these columns: ${names.join(', ')}.`,
  }),
  twice: (name: string): Localized => ({
    th: `มีคอลัมน์ ${name} มากกว่าหนึ่งคอลัมน์`,
    en: `More than one column is ${name}.`,
  }),
  invalid: (value: string, expected: Localized): Localized => ({
    th: `“${value}” ไม่ใช่${expected.th}`,
    en: `“${value}” is not ${expected.en}.`,
  }),
} as const;
