import { cell, type Cell, type Row } from '@krapao/csv-reader';
import { cleanCode, PRODUCT_LIMITS as LIMITS } from '../../contract/staff-catalogue';
import { t } from '../texts';
import { markCell } from './stock-mark';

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
      'ชื่อ (ภาษาไทย)',
      'ชื่อสินค้า (ไทย)',
      'ชื่อสินค้า (ภาษาไทย)',
      'name in Thai',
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
      'ชื่อสินค้า (ภาษาอังกฤษ)',
      'name in English',
    ],
  },
  category: { ...cell.text(LIMITS.name), optional, headers: ['category', 'หมวดหมู่', 'หมวด'] },
  optionTh: {
    ...cell.text(LIMITS.option),
    optional,
    headers: [
      'option th',
      'option',
      'option (Thai)',
      'variant',
      'ตัวเลือก',
      'ตัวเลือก (ไทย)',
      'ตัวเลือก (ภาษาไทย)',
    ],
  },
  optionEn: {
    ...cell.text(LIMITS.option),
    optional,
    headers: ['option en', 'option (english)', 'ตัวเลือก (อังกฤษ)', 'ตัวเลือก (ภาษาอังกฤษ)'],
  },
  price: {
    ...price,
    unit: 'baht',
    headers: ['price', 'selling price', 'retail price', 'ราคา', 'ราคาขาย', 'ราคาปลีก', 'ราคาขายปลีก'],
  },
  stock: {
    ...stock,
    unit: 'pieces',
    optional,
    headers: ['stock', 'quantity', 'qty', 'สต็อก', 'สต๊อก', 'คงเหลือ', 'จำนวน'],
  },
  former: {
    ...price,
    parse: within(cell.amount, 0, LIMITS.priceSatang),
    unit: 'baht',
    optional,
    headers: ['former price', 'compare at price', 'ราคาเดิม', 'ราคาก่อนลด'],
  },
  lowStock: {
    ...stock,
    unit: 'pieces',
    optional,
    headers: ['low stock', 'low stock alert', 'reorder point', 'เตือนเมื่อเหลือ', 'จุดสั่งซื้อ'],
  },
  listed: { ...cell.yesNo, optional, headers: ['on sale', 'เปิดขาย'] },
  descriptionTh: {
    ...cell.text(LIMITS.description),
    optional,
    headers: [
      'description th',
      'description',
      'description (Thai)',
      'รายละเอียด',
      'รายละเอียด (ไทย)',
      'รายละเอียด (ภาษาไทย)',
    ],
  },
  descriptionEn: {
    ...cell.text(LIMITS.description),
    optional,
    headers: [
      'description en',
      'description (english)',
      'รายละเอียด (อังกฤษ)',
      'รายละเอียด (ภาษาอังกฤษ)',
    ],
  },
  warningTh: {
    ...cell.text(LIMITS.warning),
    optional,
    headers: [
      'warning th',
      'warning',
      'warning (Thai)',
      'warning to accept before buying',
      'warning to accept before buying (Thai)',
      'คำเตือน',
      'คำเตือน (ไทย)',
      'คำเตือนที่ต้องยอมรับก่อนซื้อ',
      'คำเตือนที่ต้องยอมรับก่อนซื้อ (ไทย)',
    ],
  },
  warningEn: {
    ...cell.text(LIMITS.warning),
    optional,
    headers: [
      'warning en',
      'warning (english)',
      'warning to accept before buying (English)',
      'คำเตือน (อังกฤษ)',
      'คำเตือนที่ต้องยอมรับก่อนซื้อ (อังกฤษ)',
    ],
  },
  mark: {
    ...markCell,
    optional,
    exportOnly: true,
    headers: ['at export (do not edit)', 'ขณะส่งออก (ห้ามแก้ไข)'],
  },
} as const;

export type ProductRow = Row<typeof COLUMNS>;
