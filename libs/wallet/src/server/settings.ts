import { joiningAge } from '@krapao/member/server';
import { defineSetting, notAbove } from '@krapao/settings';
import { t } from './texts';

export const walletSettings = {
  transferMinimum: defineSetting({
    key: 'wallet.transferMinimum',
    kind: 'hundredths',
    label: t('settings.transferMinimum'),
    initial: 1,
    range: [1, 100_000],
  }),
  transferFee: defineSetting({
    key: 'wallet.transferFee',
    kind: 'hundredths',
    label: t('settings.transferFee'),
    initial: 0,
    range: [0, 10_000],
  }),
  ordinaryShare: defineSetting({
    key: 'wallet.ordinaryShare',
    kind: 'hundredths',
    label: t('settings.ordinaryShare'),
    initial: 200_000,
    range: [0, 1_000_000],
  }),
  ordinarySharesADay: defineSetting({
    key: 'wallet.ordinarySharesADay',
    kind: 'hundredths',
    label: t('settings.ordinarySharesADay'),
    initial: 1_000_000,
    range: [0, 5_000_000],
  }),
  topUpMinimum: defineSetting({
    key: 'wallet.topUpMinimum',
    kind: 'hundredths',
    label: t('settings.topUpMinimum'),
    initial: 2000,
    range: [1, 1_000_000],
  }),
  topUpMaximum: defineSetting({
    key: 'wallet.topUpMaximum',
    kind: 'hundredths',
    label: t('settings.topUpMaximum'),
    initial: 5_000_000,
    range: [100, 100_000_000],
  }),
  topUpFee: defineSetting({
    key: 'wallet.topUpFee',
    kind: 'hundredths',
    label: t('settings.topUpFee'),
    initial: 0,
    range: [0, 10_000],
  }),
  withdrawalMinimum: defineSetting({
    key: 'wallet.withdrawalMinimum',
    kind: 'hundredths',
    label: t('settings.withdrawalMinimum'),
    initial: 10_000,
    range: [1, 1_000_000],
  }),
  withdrawalFee: defineSetting({
    key: 'wallet.withdrawalFee',
    kind: 'hundredths',
    label: t('settings.withdrawalFee'),
    initial: 1200,
    range: [0, 10_000],
  }),
  cardAge: defineSetting({
    key: 'wallet.cardAge',
    kind: 'count',
    label: t('settings.cardAge'),
    initial: 15,
    range: [7, 25],
  }),
  accountWaitHours: defineSetting({
    key: 'wallet.accountWaitHours',
    kind: 'count',
    label: t('settings.accountWaitHours'),
    initial: 24,
    range: [0, 168],
  }),
  balanceLimit: defineSetting({
    key: 'wallet.balanceLimit',
    kind: 'hundredths',
    label: t('settings.balanceLimit'),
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
