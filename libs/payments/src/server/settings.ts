import { defineSetting } from '@krapao/settings';

export const timeoutMinutes = defineSetting({
  key: 'payments.timeoutMinutes',
  kind: 'count',
  label: { th: 'เวลารอชำระเงิน (นาที)', en: 'Time allowed for a payment (minutes)' },
  initial: 15,
  range: [1, 1440],
});

export const bankCardSettings = {
  holdDays: defineSetting({
    key: 'payments.bankCardHoldDays',
    kind: 'count',
    label: {
      th: 'ระยะที่เงินจากบัตรเครดิต/เดบิตโอนหรือถอนไม่ได้ (วัน)',
      en: 'Days before money from a bank card can be transferred or withdrawn',
    },
    initial: 30,
    range: [1, 180],
  }),
  monthlyLimit: defineSetting({
    key: 'payments.bankCardMonthlyLimit',
    kind: 'hundredths',
    label: {
      th: 'ยอดเติมเงินด้วยบัตรเครดิต/เดบิตสูงสุดต่อเดือน (บาท)',
      en: 'Most that a member may top up by bank card in a month (baht)',
    },
    initial: 2_000_000,
    range: [0, 20_000_000],
  }),
};
