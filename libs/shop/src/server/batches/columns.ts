import { cell, type Cell } from '@krapao/csv-reader';
import { cleanTyped } from '@krapao/thai';
import { t } from '../texts';

const orderNumber: Cell<number> = {
  parse: (typed) => cell.count.parse(cleanTyped(typed).replace(/^#/, '')),
  expected: t('batch.orderNumber'),
};

const trackingNumber: Cell<string> = {
  parse: (typed) =>
    /^[A-Z0-9-]{4,60}$/.exec(cleanTyped(typed).replaceAll(' ', '').toUpperCase())?.[0] ?? null,
  expected: t('batch.trackingNumber'),
};

/** Only the export fills these in. The import knows them, so that the same file can come back. */
const exported = { ...cell.text(10_000), optional: true, exportOnly: true } as const;

export const COLUMNS = {
  order: {
    ...orderNumber,
    headers: [
      'order',
      'เลขที่คำสั่งซื้อ',
      'order no',
      'order number',
      'order id',
      'reference',
      'ref no',
      'คำสั่งซื้อ',
      'เลขออเดอร์',
      'เลขที่ออเดอร์',
      'เลขที่อ้างอิง',
    ],
  },
  recipient: { ...exported, headers: ['recipient', 'ชื่อผู้รับ', 'ผู้รับ'] },
  phone: { ...exported, headers: ['phone', 'เบอร์โทร', 'เบอร์ผู้รับ'] },
  address: { ...exported, headers: ['address', 'ที่อยู่'] },
  subdistrict: { ...exported, headers: ['subdistrict', 'ตำบล/แขวง'] },
  district: { ...exported, headers: ['district', 'อำเภอ/เขต'] },
  province: { ...exported, headers: ['province', 'จังหวัด'] },
  postcode: { ...exported, headers: ['postcode', 'รหัสไปรษณีย์'] },
  delivery: { ...exported, headers: ['delivery', 'การจัดส่ง'] },
  skus: { ...exported, headers: ['sku', 'รหัสสินค้า'] },
  quantity: { ...exported, headers: ['quantity', 'จำนวน'] },
  carrier: {
    ...cell.text(60),
    optional: true,
    headers: ['carrier', 'ขนส่ง', 'courier', 'ผู้ให้บริการขนส่ง', 'บริษัทขนส่ง'],
  },
  // Empty for a parcel that has not left yet.
  number: {
    ...trackingNumber,
    optional: true,
    headers: [
      'tracking number',
      'เลขพัสดุ',
      'tracking',
      'tracking no',
      'consignment no',
      'barcode',
      'awb',
      'หมายเลขพัสดุ',
      'เลขติดตามพัสดุ',
    ],
  },
} as const;
