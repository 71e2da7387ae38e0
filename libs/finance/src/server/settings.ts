import { defineSetting } from '@krapao/settings';
import { t } from './texts';

/** Each is read as it stood when the sale was made. */
export const treatments = {
  services: defineSetting({
    key: 'finance.vatOnServices',
    kind: 'flag',
    label: t('settings.vatOnServices'),
    initial: true,
  }),
  fees: defineSetting({
    key: 'finance.vatOnFees',
    kind: 'flag',
    label: t('settings.vatOnFees'),
    initial: true,
  }),
  points: defineSetting({
    key: 'finance.vatOnPoints',
    kind: 'flag',
    label: t('settings.vatOnPoints'),
    initial: true,
  }),
};

export const withholdFrom = defineSetting({
  key: 'finance.withholdFrom',
  kind: 'hundredths',
  label: t('settings.withholdFrom'),
  initial: 100_000,
  range: [0, 10_000_000],
});

export const bankSettings = {
  directDays: defineSetting({
    key: 'finance.directDays',
    kind: 'count',
    label: t('settings.directDays'),
    initial: 1,
    range: [0, 10],
  }),
  providerDays: defineSetting({
    key: 'finance.providerDays',
    kind: 'count',
    label: t('settings.providerDays'),
    initial: 5,
    range: [0, 30],
  }),
  providerFee: defineSetting({
    key: 'finance.providerFee',
    kind: 'basisPoints',
    label: t('settings.providerFee'),
    initial: 400,
    range: [0, 1000],
  }),
  bankFee: defineSetting({
    key: 'finance.bankFee',
    kind: 'hundredths',
    label: t('settings.bankFee'),
    initial: 100_000,
    range: [0, 10_000_000],
  }),
};
