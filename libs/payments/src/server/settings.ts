import { defineSetting } from '@krapao/settings';
import { t } from './texts';

export const timeoutMinutes = defineSetting({
  key: 'payments.timeoutMinutes',
  kind: 'count',
  label: t('settings.timeoutMinutes'),
  initial: 15,
  range: [1, 1440],
});

export const bankCardSettings = {
  holdDays: defineSetting({
    key: 'payments.bankCardHoldDays',
    kind: 'count',
    label: t('settings.bankCardHoldDays'),
    initial: 30,
    range: [1, 180],
  }),
  monthlyLimit: defineSetting({
    key: 'payments.bankCardMonthlyLimit',
    kind: 'hundredths',
    label: t('settings.bankCardMonthlyLimit'),
    initial: 2_000_000,
    range: [0, 20_000_000],
  }),
};

export const promoSettings = {
  months: defineSetting({
    key: 'payments.promoMonths',
    kind: 'count',
    label: t('settings.promoMonths'),
    initial: 12,
    range: [1, 60],
  }),
  reminderDays: defineSetting({
    key: 'payments.promoReminderDays',
    kind: 'count',
    label: t('settings.promoReminderDays'),
    initial: 14,
    range: [1, 90],
  }),
  storeDailyLimit: defineSetting({
    key: 'payments.promoStoreDailyLimit',
    kind: 'hundredths',
    label: t('settings.promoStoreDailyLimit'),
    initial: 50_000,
    range: [0, 1_000_000],
  }),
};
