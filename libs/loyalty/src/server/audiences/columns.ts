import { cell } from '@krapao/csv-reader';
import { NAME_LENGTH } from '../../contract/fields';

export const LIST_COLUMNS = {
  mobile: {
    ...cell.mobile,
    headers: [
      'mobile',
      'phone',
      'mobile number',
      'phone number',
      'tel',
      'เบอร์มือถือ',
      'เบอร์โทร',
      'เบอร์โทรศัพท์',
      'มือถือ',
      'โทรศัพท์',
    ],
  },
  audience: {
    ...cell.text(NAME_LENGTH),
    optional: true,
    headers: ['audience', 'list', 'กลุ่มเป้าหมาย'],
  },
} as const;
