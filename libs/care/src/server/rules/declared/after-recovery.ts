import { defineSetting } from '@krapao/settings';
import { formatBaht, HOUR_MS } from '@krapao/thai';
import { t } from '../../texts';
import { defineRule, totalOf } from '../rule';

export const rule = defineRule({
  name: 'after-recovery',
  title: t('rules.afterRecovery.title'),
  terms: {
    from: defineSetting({
      key: 'care.afterRecovery.from',
      kind: 'hundredths',
      label: t('rules.afterRecovery.from'),
      initial: 500_000,
      range: [10_000, 1_000_000_000],
    }),
    hours: defineSetting({
      key: 'care.afterRecovery.hours',
      kind: 'count',
      label: t('rules.afterRecovery.hours'),
      initial: 72,
      range: [1, 720],
    }),
  },
  judge({ now, sent, recoveredAt }, { from, hours }) {
    if (recoveredAt === null || recoveredAt > now || now - recoveredAt > hours * HOUR_MS)
      return undefined;
    const withdrawn = totalOf(
      sent.filter(({ kind, at }) => kind === 'withdrawal' && at >= recoveredAt),
    );
    return withdrawn >= from
      ? t('rules.afterRecovery.why', { amount: formatBaht(withdrawn), hours })
      : undefined;
  },
});
