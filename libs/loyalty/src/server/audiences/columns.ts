import { cell, MOBILE_HEADERS } from '@krapao/csv-reader';
import { NAME_LENGTH } from '../../contract/fields';

export const LIST_COLUMNS = {
  mobile: { ...cell.mobile, headers: MOBILE_HEADERS },
  audience: {
    ...cell.text(NAME_LENGTH),
    optional: true,
    headers: ['audience', 'list', 'กลุ่มเป้าหมาย'],
  },
} as const;
