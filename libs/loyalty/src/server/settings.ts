import type { Localized } from '@krapao/protocol';
import { defineSetting, notAbove, type Setting, type SettingRule } from '@krapao/settings';
import { MAX_LEVELS } from '../contract/fields';
import { t } from './texts';

type LevelName = 'silver' | 'gold' | 'platinum' | 'diamond';

interface LevelSettings {
  name: Localized;
  from?: Setting<number>;
  multiplier: Setting<number>;
  benefits: Setting<Localized>;
}

function levelOf(key: LevelName, fromSatang: number, multiplier: number): LevelSettings {
  const name = t(`levels.${key}`);
  const from = defineSetting({
    key: `loyalty.${key}From`,
    kind: 'hundredths',
    label: t('settings.from', { name }),
    initial: fromSatang,
    range: [100, 1_000_000_000],
  });
  return {
    name,
    from: fromSatang > 0 ? from : undefined,
    multiplier: defineSetting({
      key: `loyalty.${key}Multiplier`,
      kind: 'hundredths',
      label: t('settings.multiplier', { name }),
      initial: multiplier,
      range: [100, 500],
    }),
    benefits: defineSetting({
      key: `loyalty.${key}Benefits`,
      kind: 'localizedText',
      label: t('settings.benefits', { name }),
      initial: t(fromSatang > 0 ? 'benefits.higher' : 'benefits.first'),
    }),
  };
}

export const LEVELS = [
  levelOf('silver', 0, 100),
  levelOf('gold', 150_000, 125),
  levelOf('platinum', 1_500_000, 150),
  levelOf('diamond', 5_000_000, 200),
];

export const loyaltySettings = {
  levels: defineSetting({
    key: 'loyalty.levels',
    kind: 'count',
    label: t('settings.levels'),
    initial: 3,
    range: [1, MAX_LEVELS],
  }),
  reviewDays: defineSetting({
    key: 'loyalty.reviewDays',
    kind: 'count',
    label: t('settings.reviewDays'),
    initial: 365,
    range: [30, 730],
  }),
  noticeDays: defineSetting({
    key: 'loyalty.noticeDays',
    kind: 'count',
    label: t('settings.noticeDays'),
    initial: 30,
    range: [1, 90],
  }),
  holdout: defineSetting({
    key: 'loyalty.holdout',
    kind: 'basisPoints',
    label: t('settings.holdout'),
    initial: 1000,
    range: [0, 5000],
  }),
};

export const allSettings: Setting[] = [
  ...Object.values(loyaltySettings),
  ...LEVELS.flatMap(({ from, multiplier, benefits }) => [
    ...(from ? [from] : []),
    multiplier,
    benefits,
  ]),
];

export const risingThresholds: SettingRule[] = LEVELS.flatMap(({ from }, index) => {
  const next = LEVELS[index + 1]?.from;
  return from && next ? [notAbove(from, next)] : [];
});
