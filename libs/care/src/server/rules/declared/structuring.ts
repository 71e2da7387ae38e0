import { defineSetting } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { t } from '../../texts';
import { defineRule, type Movement } from '../rule';

/** "Just under" is within a tenth. */
const NEAR = 0.9;

export const rule = defineRule({
  name: 'structuring',
  title: t('rules.structuring.title'),
  terms: {
    under: defineSetting({
      key: 'care.structuring.under',
      kind: 'hundredths',
      label: t('rules.structuring.under'),
      initial: 5_000_000,
      range: [100_000, 1_000_000_000],
    }),
    times: defineSetting({
      key: 'care.structuring.times',
      kind: 'count',
      label: t('rules.structuring.times'),
      initial: 2,
      range: [2, 100],
    }),
  },
  judge({ received, sent }, terms) {
    const isJustUnder = ({ satang }: Movement): boolean =>
      satang < terms.under && satang >= terms.under * NEAR;
    const times = Math.max(received.filter(isJustUnder).length, sent.filter(isJustUnder).length);
    return times >= terms.times
      ? t('rules.structuring.why', { times, under: formatBaht(terms.under) })
      : undefined;
  },
});
