import { defineSetting, notAbove } from '@krapao/settings';
import { t } from './texts';

const LIMIT_RANGE = [0, 1_000_000_000] as const;

export const limitSettings = {
  unverified: defineSetting({
    key: 'care.limitUnverified',
    kind: 'hundredths',
    label: t('settings.limitUnverified'),
    initial: 500_000,
    range: LIMIT_RANGE,
  }),
  restricted: defineSetting({
    key: 'care.limitRestricted',
    kind: 'hundredths',
    label: t('settings.limitRestricted'),
    initial: 5_000_000,
    range: LIMIT_RANGE,
  }),
  standard: defineSetting({
    key: 'care.limitStandard',
    kind: 'hundredths',
    label: t('settings.limitStandard'),
    initial: 20_000_000,
    range: LIMIT_RANGE,
  }),
  youngUnder: defineSetting({
    key: 'care.youngUnder',
    kind: 'count',
    label: t('settings.youngUnder'),
    initial: 15,
    range: [7, 25],
  }),
  oldOver: defineSetting({
    key: 'care.oldOver',
    kind: 'count',
    label: t('settings.oldOver'),
    initial: 65,
    range: [50, 120],
  }),
  faceCheckFrom: defineSetting({
    key: 'care.faceCheckFrom',
    kind: 'hundredths',
    label: t('settings.faceCheckFrom'),
    initial: 5_000_000,
    range: [100_000, 1_000_000_000],
  }),
};

export const faceScoreFloor = defineSetting({
  key: 'care.faceScoreFloor',
  kind: 'count',
  label: t('settings.faceScoreFloor'),
  initial: 90,
  range: [50, 100],
});

export const caseSettings = {
  answerHours: defineSetting({
    key: 'care.answerHours',
    kind: 'count',
    label: t('settings.answerHours'),
    initial: 72,
    range: [1, 720],
  }),
  disputeDays: defineSetting({
    key: 'care.disputeDays',
    kind: 'count',
    label: t('settings.disputeDays'),
    initial: 3,
    range: [1, 14],
  }),
  reportDays: defineSetting({
    key: 'care.reportDays',
    kind: 'count',
    label: t('settings.reportDays'),
    initial: 30,
    range: [1, 180],
  }),
  hops: defineSetting({
    key: 'care.hops',
    kind: 'count',
    label: t('settings.hops'),
    initial: 3,
    range: [0, 5],
  }),
  firstHoldHours: defineSetting({
    key: 'care.firstHoldHours',
    kind: 'count',
    label: t('settings.firstHoldHours'),
    initial: 72,
    range: [1, 168],
  }),
  onwardHoldHours: defineSetting({
    key: 'care.onwardHoldHours',
    kind: 'count',
    label: t('settings.onwardHoldHours'),
    initial: 4,
    range: [1, 72],
  }),
  policeHoldDays: defineSetting({
    key: 'care.policeHoldDays',
    kind: 'count',
    label: t('settings.policeHoldDays'),
    initial: 7,
    range: [1, 90],
  }),
};

/** A smaller outflow is not even kept for the rules. */
export const LEAST_WATCHED_SATANG = 10_000;

export const watchSettings = {
  tinyBelow: defineSetting({
    key: 'care.tinyBelow',
    kind: 'hundredths',
    label: t('settings.tinyBelow'),
    initial: 50_000,
    range: [LEAST_WATCHED_SATANG, 1_000_000],
  }),
  reviewHours: defineSetting({
    key: 'care.reviewHours',
    kind: 'count',
    label: t('settings.reviewHours'),
    initial: 24,
    range: [1, 72],
  }),
};

export const reportFrom = defineSetting({
  key: 'care.reportFrom',
  kind: 'hundredths',
  label: t('settings.reportFrom'),
  initial: 10_000_000,
  range: [100_000, 1_000_000_000],
});

export const settingRules = [
  notAbove(limitSettings.unverified, limitSettings.restricted),
  notAbove(limitSettings.restricted, limitSettings.standard),
  notAbove(caseSettings.onwardHoldHours, caseSettings.firstHoldHours),
];
