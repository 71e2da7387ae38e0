import type { Localized } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import type { Cell } from './cells';

const UNIT_NAMES = {
  baht: ['บาท', 'baht', 'thb'],
  pieces: ['ชิ้น', 'pcs'],
  points: ['แต้ม', 'คะแนน', 'พอยต์', 'point', 'points'],
  credits: ['เครดิต', 'credit', 'credits'],
};

/** What people call the column of mobile numbers. */
export const MOBILE_HEADERS = [
  'mobile',
  'phone',
  'mobile number',
  'mobile no',
  'phone number',
  'tel',
  'เบอร์มือถือ',
  'เบอร์โทร',
  'เบอร์โทรศัพท์',
  'เบอร์โทรศัพท์มือถือ',
  'โทรศัพท์',
  'มือถือ',
] as const;

export interface Column<Value = unknown> extends Cell<Value> {
  /** Its names in English and Thai. Messages and templates use the first of each language. */
  headers: readonly [string, ...string[]];
  /** The column may be absent, and its cells empty. */
  optional?: true;
  /** A header may name it in brackets. With another, as in `price (points)`, it is another column. */
  unit?: keyof typeof UNIT_NAMES;
  /** Only an export fills it in, so a template leaves it out. */
  exportOnly?: true;
  /** A row that begins with such a label, in this column or with this column empty, sums up others and is skipped. */
  summaries?: RegExp;
}

export type Columns = Record<string, Column>;

export const nameOf = ({ headers }: Column): Localized => ({
  en: headers[0],
  th: headers.find((header) => /[ก-ฮ]/.test(header)) ?? headers[0],
});

/** Case, spacing and punctuation do not tell headers apart. A percent sign does. */
const plain = (name: string): string =>
  cleanTyped(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}%$]/gu, '');

/** Other words in brackets may make it another column, as in `price (cost)`. */
const HINT =
  /^(ถ้ามี|จำเป็น|optional|required|พศ|คศ|วดป|วันเดือนปี|ddmmyyyy|yyyymmdd|13หลัก|10หลัก|mf|yesno)$/;

export function keyFinder(columns: Columns): (header: string) => string | undefined {
  const keys = new Map(
    Object.entries(columns).flatMap(([key, { headers, unit }]) => {
      const endings = ['', ...(unit ? UNIT_NAMES[unit] : [])];
      return [key, ...headers].flatMap((name) =>
        endings.map((ending) => [plain(name + ending), key] as const),
      );
    }),
  );
  const withoutHints = (header: string): string =>
    header.replace(/[([][^()[\]]*[)\]]/g, (note) => (HINT.test(plain(note)) ? '' : note));
  return (header) => keys.get(plain(header)) ?? keys.get(plain(withoutHints(header)));
}
