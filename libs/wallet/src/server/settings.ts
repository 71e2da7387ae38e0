import { defineSetting } from '@krapao/settings';

export const walletSettings = {
  transferMinimum: defineSetting({
    key: 'wallet.transferMinimum',
    kind: 'hundredths',
    label: { th: 'ยอดโอนขั้นต่ำ (บาท)', en: 'Smallest transfer (baht)' },
    initial: 1,
  }),
  transferFee: defineSetting({
    key: 'wallet.transferFee',
    kind: 'hundredths',
    label: { th: 'ค่าธรรมเนียมการโอน (บาท)', en: 'Transfer fee (baht)' },
    initial: 0,
  }),
  balanceLimit: defineSetting({
    key: 'wallet.balanceLimit',
    kind: 'hundredths',
    label: { th: 'ยอดเงินสูงสุดในบัตร (บาท)', en: 'Largest card balance (baht)' },
    initial: 20_000_000,
  }),
};
