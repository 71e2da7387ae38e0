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
  topUpMinimum: defineSetting({
    key: 'wallet.topUpMinimum',
    kind: 'hundredths',
    label: { th: 'ยอดเติมเงินขั้นต่ำ (บาท)', en: 'Smallest top-up (baht)' },
    initial: 2000,
  }),
  topUpMaximum: defineSetting({
    key: 'wallet.topUpMaximum',
    kind: 'hundredths',
    label: { th: 'ยอดเติมเงินสูงสุดต่อครั้ง (บาท)', en: 'Largest top-up (baht)' },
    initial: 5_000_000,
  }),
  topUpFee: defineSetting({
    key: 'wallet.topUpFee',
    kind: 'hundredths',
    label: { th: 'ค่าธรรมเนียมการเติมเงิน (บาท)', en: 'Top-up fee (baht)' },
    initial: 0,
  }),
  withdrawalMinimum: defineSetting({
    key: 'wallet.withdrawalMinimum',
    kind: 'hundredths',
    label: { th: 'ยอดถอนขั้นต่ำ (บาท)', en: 'Smallest withdrawal (baht)' },
    initial: 10_000,
  }),
  withdrawalFee: defineSetting({
    key: 'wallet.withdrawalFee',
    kind: 'hundredths',
    label: { th: 'ค่าธรรมเนียมการถอน (บาท)', en: 'Withdrawal fee (baht)' },
    initial: 1200,
  }),
  balanceLimit: defineSetting({
    key: 'wallet.balanceLimit',
    kind: 'hundredths',
    label: { th: 'ยอดเงินสูงสุดในบัตร (บาท)', en: 'Largest card balance (baht)' },
    initial: 20_000_000,
  }),
};
