import { cell } from '@krapao/csv-reader';
import type { CorpRole } from '../../contract';

export const COLUMNS = {
  mobile: {
    ...cell.mobile,
    headers: ['mobile', 'phone', 'mobile number', 'tel', 'เบอร์มือถือ', 'เบอร์โทร', 'เบอร์โทรศัพท์'],
  },
  role: {
    ...cell.oneOf<CorpRole>([
      ['user', 'user', 'student', 'ผู้ใช้', 'พนักงาน', 'นักเรียน'],
      ['admin', 'admin', 'ผู้ดูแล'],
    ]),
    headers: ['role', 'corpRole', 'บทบาท'],
    optional: true,
  },
  cap: {
    ...cell.amount,
    unit: 'credits',
    headers: ['cap', 'monthly cap', 'วงเงิน', 'วงเงินต่อเดือน', 'วงเงินรายเดือน'],
    optional: true,
  },
  supervisor: {
    ...cell.mobile,
    headers: [
      'supervisor',
      'teacher',
      'หัวหน้า',
      'หัวหน้างาน',
      'ครูที่ปรึกษา',
      'supervisor mobile',
      'เบอร์หัวหน้า',
    ],
    optional: true,
  },
} as const;
