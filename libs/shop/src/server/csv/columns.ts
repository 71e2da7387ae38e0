import { cell, type Cell, type Row } from '@krapao/csv-reader';
import { cleanCode, PRODUCT_LIMITS as LIMITS } from '../../contract/staff-catalogue';
import { t } from '../texts';

const code: Cell<string> = {
  ...cell.text(LIMITS.code),
  parse: (text) => cell.text(LIMITS.code).parse(cleanCode(text)) || null,
};

function within(kind: Cell<number>, least: number, most: number): Cell<number>['parse'] {
  return (text) => {
    const value = kind.parse(text);
    return value !== null && value >= least && value <= most ? value : null;
  };
}

const price: Cell<number> = {
  parse: within(cell.amount, 1, LIMITS.priceSatang),
  expected: t('import.price'),
};

const stock: Cell<number> = {
  parse: within(cell.count, 0, LIMITS.stock),
  expected: t('import.stock'),
};

const optional = true;

/** A row is a variant. Rows with the same product code are one product. */
export const COLUMNS = {
  sku: { ...code, headers: ['sku', 'รหัสสินค้า', 'รหัส SKU'] },
  code: { ...code, optional, headers: ['product code', 'รหัสสินค้าหลัก'] },
  nameTh: {
    ...cell.text(LIMITS.name),
    headers: [
      'name th',
      'name (thai)',
      'thai name',
      'name',
      'product name',
      'ชื่อสินค้า',
      'ชื่อ',
      'ชื่อไทย',
    ],
  },
  nameEn: {
    ...cell.text(LIMITS.name),
    optional,
    headers: [
      'name en',
      'name (english)',
      'english name',
      'ชื่อสินค้า (อังกฤษ)',
      'ชื่อภาษาอังกฤษ',
      'ชื่ออังกฤษ',
    ],
  },
  category: { ...cell.text(LIMITS.name), optional, headers: ['category', 'หมวดหมู่', 'หมวด'] },
  optionTh: {
    ...cell.text(LIMITS.option),
    optional,
    headers: ['option th', 'option', 'variant', 'ตัวเลือก'],
  },
  optionEn: {
    ...cell.text(LIMITS.option),
    optional,
    headers: ['option en', 'option (english)', 'ตัวเลือก (อังกฤษ)'],
  },
  price: { ...price, headers: ['price', 'ราคา', 'ราคาขาย'] },
  stock: {
    ...stock,
    optional,
    headers: ['stock', 'quantity', 'qty', 'สต็อก', 'สต๊อก', 'คงเหลือ', 'จำนวน'],
  },
  listed: { ...cell.yesNo, optional, headers: ['on sale', 'เปิดขาย'] },
  descriptionTh: {
    ...cell.text(LIMITS.description),
    optional,
    headers: ['description th', 'description', 'รายละเอียด'],
  },
  descriptionEn: {
    ...cell.text(LIMITS.description),
    optional,
    headers: ['description en', 'description (english)', 'รายละเอียด (อังกฤษ)'],
  },
  warningTh: {
    ...cell.text(LIMITS.warning),
    optional,
    headers: ['warning th', 'warning', 'คำเตือน'],
  },
  warningEn: {
    ...cell.text(LIMITS.warning),
    optional,
    headers: ['warning en', 'warning (english)', 'คำเตือน (อังกฤษ)'],
  },
} as const;

export type ProductRow = Row<typeof COLUMNS>;
