import { defineSetting } from '@krapao/settings';
import { formatBaht, MINUTE_MS } from '@krapao/thai';
import { t } from '../../texts';
import { defineRule, totalOf } from '../rule';

export const rule = defineRule({
  name: 'pass-through',
  title: t('rules.passThrough.title'),
  terms: {
    from: defineSetting({
      key: 'care.passThrough.from',
      kind: 'hundredths',
      label: t('rules.passThrough.from'),
      initial: 500_000,
      range: [100_000, 1_000_000_000],
    }),
    share: defineSetting({
      key: 'care.passThrough.share',
      kind: 'basisPoints',
      label: t('rules.passThrough.share'),
      initial: 5000,
      range: [1000, 10_000],
    }),
    minutes: defineSetting({
      key: 'care.passThrough.minutes',
      kind: 'count',
      label: t('rules.passThrough.minutes'),
      initial: 180,
      range: [1, 1440],
    }),
  },
  judge({ now, received, sent }, { from, share, minutes }) {
    const fresh = received.filter(({ isNew, at }) => isNew && at >= now - minutes * MINUTE_MS);
    const cameIn = totalOf(fresh);
    const wentOut = totalOf(sent.filter(({ at }) => at >= (fresh[0]?.at ?? now)));
    if (cameIn < from || wentOut * 10_000 < cameIn * share) return undefined;
    return t('rules.passThrough.why', {
      cameIn: formatBaht(cameIn),
      wentOut: formatBaht(wentOut),
      minutes,
    });
  },
});
