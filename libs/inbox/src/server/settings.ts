import { defineSetting } from '@krapao/settings';
import { t } from './texts';

const harmless = 'It decides only when an approved message goes';

export const quotaSettings = {
  reserve: defineSetting({
    key: 'inbox.quotaReserve',
    kind: 'basisPoints',
    label: t('settings.quotaReserve'),
    initial: 1000,
    range: [100, 5000],
  }),
  alertAt: defineSetting({
    key: 'inbox.quotaAlert',
    kind: 'basisPoints',
    label: t('settings.quotaAlert'),
    initial: 7500,
    range: [1000, 9900],
  }),
};

/** Fewer pushes could hide money leaving, so a change takes two admins. */
export const receiptSettings = {
  tinyBelow: defineSetting({
    key: 'inbox.tinyBelow',
    kind: 'hundredths',
    label: t('settings.tinyBelow'),
    initial: 1000,
    range: [0, 10_000],
  }),
  tinyADay: defineSetting({
    key: 'inbox.tinyADay',
    kind: 'count',
    label: t('settings.tinyADay'),
    initial: 3,
    range: [1, 1000],
  }),
  smallBelow: defineSetting({
    key: 'inbox.smallBelow',
    kind: 'hundredths',
    label: t('settings.smallBelow'),
    initial: 100_000,
    range: [0, 500_000],
  }),
  smallADay: defineSetting({
    key: 'inbox.smallADay',
    kind: 'count',
    label: t('settings.smallADay'),
    initial: 30,
    range: [10, 1000],
  }),
};

export const quietSettings = {
  quietFrom: defineSetting({
    key: 'inbox.quietFrom',
    kind: 'count',
    label: t('settings.quietFrom'),
    initial: 21,
    range: [17, 24],
    harmless,
  }),
  quietUntil: defineSetting({
    key: 'inbox.quietUntil',
    kind: 'count',
    label: t('settings.quietUntil'),
    initial: 8,
    range: [0, 11],
    harmless,
  }),
};
