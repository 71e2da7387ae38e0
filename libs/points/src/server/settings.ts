import { defineSetting } from '@krapao/settings';

export const pointsSettings = {
  satangPerPoint: defineSetting({
    key: 'points.value',
    kind: 'hundredths',
    label: { th: 'มูลค่าของ 1 พอยต์ (บาท)', en: 'Value of 1 point (baht)' },
    initial: 100,
  }),
  unverified: defineSetting({
    key: 'points.dailyLimitUnverified',
    kind: 'hundredths',
    label: {
      th: 'พอยต์ที่โอนและรับได้ต่อวัน ก่อนยืนยันตัวตน',
      en: 'Points sent and received a day, before verification',
    },
    initial: 50_000,
    public: true,
  }),
  verified: defineSetting({
    key: 'points.dailyLimitVerified',
    kind: 'hundredths',
    label: {
      th: 'พอยต์ที่โอนและรับได้ต่อวัน หลังยืนยันตัวตน',
      en: 'Points sent and received a day, once verified',
    },
    initial: 5_000_000,
    public: true,
  }),
  oldPerDay: defineSetting({
    key: 'points.oldPerDay',
    kind: 'hundredths',
    label: { th: 'พอยต์ระบบเดิมที่ใช้ได้เพิ่มต่อวัน', en: 'Old-system points that become usable a day' },
    initial: 50_000,
  }),
  botPrice: defineSetting({
    key: 'points.botPrice',
    kind: 'hundredths',
    label: { th: 'ราคาบอท (พอยต์)', en: 'Price of a bot (points)' },
    initial: 3_000,
  }),
  botDays: defineSetting({
    key: 'points.botDays',
    kind: 'count',
    label: { th: 'อายุบอท (วัน)', en: 'Term of a bot (days)' },
    initial: 30,
  }),
};
