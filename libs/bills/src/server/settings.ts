import { defineSetting } from '@krapao/settings';
import { t } from './texts';

export const lowBalance = defineSetting({
  key: 'bills.lowBalance',
  kind: 'hundredths',
  label: t('settings.lowBalance'),
  initial: 2_000_000,
  range: [0, 1_000_000_000],
});

export const resellsAirtime = defineSetting({
  key: 'bills.resellsAirtime',
  kind: 'flag',
  label: t('settings.resellsAirtime'),
  initial: false,
});
