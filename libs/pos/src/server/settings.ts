import type { Queryable } from '@krapao/db';
import { defineSetting, readSetting } from '@krapao/settings';

export const posSettings = {
  fee: defineSetting({
    key: 'pos.fee',
    kind: 'basisPoints',
    label: { th: 'ค่าธรรมเนียมร้านค้า (%)', en: 'Store fee (%)' },
    initial: 350,
    range: [0, 2000],
  }),
  dailyLimit: defineSetting({
    key: 'pos.dailyLimit',
    kind: 'hundredths',
    label: { th: 'วงเงินขายต่อวันของร้านค้า (บาท)', en: 'A store’s daily sales limit (baht)' },
    initial: 5_000_000,
    range: [100, 1_000_000_000],
  }),
  areaMetres: defineSetting({
    key: 'pos.areaMetres',
    kind: 'count',
    label: { th: 'รัศมีพื้นที่ชำระเงิน (เมตร)', en: 'Radius of the payment area (metres)' },
    initial: 200,
    range: [10, 5000],
  }),
  accuracyMetres: defineSetting({
    key: 'pos.accuracyMetres',
    kind: 'count',
    label: {
      th: 'ระยะเผื่อสูงสุดสำหรับความคลาดเคลื่อนของ GPS (เมตร)',
      en: 'Most that GPS inaccuracy adds to the area (metres)',
    },
    initial: 200,
    range: [0, 2000],
  }),
  billMinutes: defineSetting({
    key: 'pos.billMinutes',
    kind: 'count',
    label: { th: 'อายุของ QR ระบุยอด (นาที)', en: 'Life of a fixed-amount QR (minutes)' },
    initial: 15,
    range: [1, 1440],
  }),
  refundDays: defineSetting({
    key: 'pos.refundDays',
    kind: 'count',
    label: { th: 'ระยะเวลาที่ร้านค้าคืนเงินได้ (วัน)', en: 'Days in which a store can refund' },
    initial: 7,
    range: [0, 90],
  }),
};

export const readStoreFee = (db: Queryable): Promise<number> => readSetting(db, posSettings.fee);
