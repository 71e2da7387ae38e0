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
