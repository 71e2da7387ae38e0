import { joiningAge } from '@krapao/member/server';
import { defineSetting, notAbove } from '@krapao/settings';

export const walletSettings = {
  transferMinimum: defineSetting({
    key: 'wallet.transferMinimum',
    kind: 'hundredths',
    label: { th: 'ยอดโอนขั้นต่ำ (บาท)', en: 'Smallest transfer (baht)' },
    initial: 1,
    range: [1, 100_000],
  }),
  transferFee: defineSetting({
    key: 'wallet.transferFee',
    kind: 'hundredths',
    label: { th: 'ค่าธรรมเนียมการโอน (บาท)', en: 'Transfer fee (baht)' },
    initial: 0,
    range: [0, 10_000],
  }),
  topUpMinimum: defineSetting({
    key: 'wallet.topUpMinimum',
    kind: 'hundredths',
    label: { th: 'ยอดเติมเงินขั้นต่ำ (บาท)', en: 'Smallest top-up (baht)' },
    initial: 2000,
    range: [1, 1_000_000],
  }),
  topUpMaximum: defineSetting({
    key: 'wallet.topUpMaximum',
    kind: 'hundredths',
    label: { th: 'ยอดเติมเงินสูงสุดต่อครั้ง (บาท)', en: 'Largest top-up (baht)' },
    initial: 5_000_000,
    range: [100, 100_000_000],
  }),
  topUpFee: defineSetting({
    key: 'wallet.topUpFee',
    kind: 'hundredths',
    label: { th: 'ค่าธรรมเนียมการเติมเงิน (บาท)', en: 'Top-up fee (baht)' },
    initial: 0,
    range: [0, 10_000],
  }),
  withdrawalMinimum: defineSetting({
    key: 'wallet.withdrawalMinimum',
    kind: 'hundredths',
    label: { th: 'ยอดถอนขั้นต่ำ (บาท)', en: 'Smallest withdrawal (baht)' },
    initial: 10_000,
    range: [1, 1_000_000],
  }),
  withdrawalFee: defineSetting({
    key: 'wallet.withdrawalFee',
    kind: 'hundredths',
    label: { th: 'ค่าธรรมเนียมการถอน (บาท)', en: 'Withdrawal fee (baht)' },
    initial: 1200,
    range: [0, 10_000],
  }),
  cardAge: defineSetting({
    key: 'wallet.cardAge',
    kind: 'count',
    label: { th: 'อายุขั้นต่ำในการเปิดบัตร (ปี)', en: 'Youngest age for a card (years)' },
    initial: 15,
    range: [7, 25],
  }),
  accountWaitHours: defineSetting({
    key: 'wallet.accountWaitHours',
    kind: 'count',
    label: {
      th: 'เวลารอก่อนถอนเข้าบัญชีที่ฝ่ายการเงินอนุมัติ (ชั่วโมง)',
      en: 'Wait before paying to an account that finance approved (hours)',
    },
    initial: 24,
    range: [0, 168],
  }),
  balanceLimit: defineSetting({
    key: 'wallet.balanceLimit',
    kind: 'hundredths',
    label: { th: 'ยอดเงินสูงสุดในบัตร (บาท)', en: 'Largest card balance (baht)' },
    initial: 20_000_000,
    range: [100, 100_000_000],
  }),
};

const { transferMinimum, topUpMinimum, topUpMaximum, withdrawalMinimum, balanceLimit } =
  walletSettings;

export const walletRules = [
  notAbove(topUpMinimum, topUpMaximum),
  notAbove(joiningAge, walletSettings.cardAge),
  notAbove(topUpMaximum, balanceLimit),
  notAbove(transferMinimum, balanceLimit),
  notAbove(withdrawalMinimum, balanceLimit),
];
