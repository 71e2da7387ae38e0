import type { Queryable } from '@krapao/db';
import { defineSetting, readSettings } from '@krapao/settings';
import { parseTaxId } from '@krapao/thai';
import { HEAD_OFFICE, parseBranch } from '../contract';
import type { Issuer } from './schema';

export const settings = {
  vat: defineSetting({
    key: 'shop.vat',
    kind: 'basisPoints',
    label: { th: 'ภาษีมูลค่าเพิ่มที่รวมอยู่ในราคา', en: 'VAT included in prices' },
    initial: 700,
    range: [0, 3000],
  }),
  standardFee: defineSetting({
    key: 'shop.standardFee',
    kind: 'hundredths',
    label: { th: 'ค่าจัดส่งแบบธรรมดา (บาท)', en: 'Standard delivery (baht)' },
    initial: 4000,
    range: [0, 500_000],
  }),
  expressFee: defineSetting({
    key: 'shop.expressFee',
    kind: 'hundredths',
    label: { th: 'ค่าจัดส่งแบบด่วน (บาท)', en: 'Express delivery (baht)' },
    initial: 8000,
    range: [0, 500_000],
  }),
  freeFrom: defineSetting({
    key: 'shop.freeFrom',
    kind: 'hundredths',
    label: { th: 'ส่งแบบธรรมดาฟรีเมื่อซื้อครบ (บาท)', en: 'Standard delivery is free from (baht)' },
    initial: 80_000,
    range: [0, 100_000_000],
  }),
  returnDays: defineSetting({
    key: 'shop.returnDays',
    kind: 'count',
    label: { th: 'ขอคืนสินค้าได้ภายใน (วัน)', en: 'Return period (days)' },
    initial: 7,
    range: [0, 90],
  }),
  transitDays: defineSetting({
    key: 'shop.transitDays',
    kind: 'count',
    label: {
      th: 'ถือว่าได้รับสินค้าหลังจัดส่ง (วัน)',
      en: 'A shipped order counts as delivered after (days)',
    },
    initial: 14,
    range: [1, 90],
  }),
  sellerName: defineSetting({
    key: 'shop.sellerName',
    kind: 'text',
    label: { th: 'ชื่อผู้ขายในใบกำกับภาษี', en: 'Seller’s name on tax invoices' },
    initial: '',
    harmless: 'Wording',
  }),
  sellerAddress: defineSetting({
    key: 'shop.sellerAddress',
    kind: 'text',
    label: { th: 'ที่อยู่ผู้ขายในใบกำกับภาษี', en: 'Seller’s address on tax invoices' },
    initial: '',
    harmless: 'Wording',
  }),
  sellerTaxId: defineSetting({
    key: 'shop.sellerTaxId',
    kind: 'text',
    label: { th: 'เลขประจำตัวผู้เสียภาษีของผู้ขาย', en: 'Seller’s tax id' },
    initial: '',
    accepts: (typed) => typed === '' || parseTaxId(typed) !== null,
    harmless: 'Wording',
  }),
  sellerBranch: defineSetting({
    key: 'shop.sellerBranch',
    kind: 'text',
    label: {
      th: 'เลขที่สาขาของผู้ขาย (สำนักงานใหญ่คือ 00000)',
      en: 'Seller’s branch (00000 is the head office)',
    },
    initial: HEAD_OFFICE,
    accepts: (typed) => typed === '' || parseBranch(typed) !== null,
    harmless: 'Wording',
  }),
};

/** A tax id or branch that is not valid comes back empty. */
export async function readIssuer(db: Queryable): Promise<Issuer> {
  const { sellerName, sellerAddress, sellerTaxId, sellerBranch } = await readSettings(db, settings);
  return {
    name: sellerName,
    address: sellerAddress,
    taxId: parseTaxId(sellerTaxId) ?? '',
    branch: parseBranch(sellerBranch) ?? '',
  };
}

/** Nothing is sold while a tax invoice could not name its seller. */
export async function isShopOpen(db: Queryable): Promise<boolean> {
  return Object.values(await readIssuer(db)).every(Boolean);
}
