import { defineSetting } from '@krapao/settings';
import { t } from './texts';

export const creditSettings = {
  satangPerCredit: defineSetting({
    key: 'aiCredit.price',
    kind: 'hundredths',
    label: t('settings.price'),
    initial: 100,
    range: [1, 10_000],
  }),
  welcome: defineSetting({
    key: 'aiCredit.welcome',
    kind: 'hundredths',
    label: t('settings.welcome'),
    initial: 2_000,
    range: [0, 20_000],
  }),
  proPrice: defineSetting({
    key: 'aiCredit.proPrice',
    kind: 'hundredths',
    label: t('settings.proPrice'),
    initial: 19_900,
    range: [100, 1_000_000],
  }),
  proCredit: defineSetting({
    key: 'aiCredit.proCredit',
    kind: 'hundredths',
    label: t('settings.proCredit'),
    initial: 20_000,
    range: [0, 1_000_000],
  }),
  proStorageMb: defineSetting({
    key: 'aiCredit.proStorageMb',
    kind: 'count',
    label: t('settings.proStorageMb'),
    initial: 5_120,
    range: [1, 1_048_576],
  }),
};
