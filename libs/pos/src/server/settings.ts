import type { Queryable } from '@krapao/db';
import { defineSetting, readSetting } from '@krapao/settings';
import { AWARD_RATE_RANGE } from '../contract/money';
import { t } from './texts';

export const posSettings = {
  fee: defineSetting({
    key: 'pos.fee',
    kind: 'basisPoints',
    label: t('settings.fee'),
    initial: 350,
    range: [0, 2000],
  }),
  dailyLimit: defineSetting({
    key: 'pos.dailyLimit',
    kind: 'hundredths',
    label: t('settings.dailyLimit'),
    initial: 5_000_000,
    range: [100, 1_000_000_000],
  }),
  areaMetres: defineSetting({
    key: 'pos.areaMetres',
    kind: 'count',
    label: t('settings.areaMetres'),
    initial: 200,
    range: [10, 5000],
  }),
  accuracyMetres: defineSetting({
    key: 'pos.accuracyMetres',
    kind: 'count',
    label: t('settings.accuracyMetres'),
    initial: 200,
    range: [0, 2000],
  }),
  billMinutes: defineSetting({
    key: 'pos.billMinutes',
    kind: 'count',
    label: t('settings.billMinutes'),
    initial: 15,
    range: [1, 1440],
  }),
  refundDays: defineSetting({
    key: 'pos.refundDays',
    kind: 'count',
    label: t('settings.refundDays'),
    initial: 7,
    range: [0, 90],
  }),
  awardRate: defineSetting({
    key: 'pos.awardRate',
    kind: 'basisPoints',
    label: t('settings.awardRate'),
    initial: 200,
    range: [...AWARD_RATE_RANGE],
  }),
  dailyAwardCap: defineSetting({
    key: 'pos.dailyAwardCap',
    kind: 'hundredths',
    label: t('settings.dailyAwardCap'),
    initial: 200_000,
    range: [100, 100_000_000],
  }),
  dailyRefundCap: defineSetting({
    key: 'pos.dailyRefundCap',
    kind: 'hundredths',
    label: t('settings.dailyRefundCap'),
    initial: 1_000_000,
    range: [100, 1_000_000_000],
  }),
  claimDays: defineSetting({
    key: 'pos.claimDays',
    kind: 'count',
    label: t('settings.claimDays'),
    initial: 7,
    range: [1, 90],
  }),
};

export const readStoreFee = (db: Queryable): Promise<number> => readSetting(db, posSettings.fee);
