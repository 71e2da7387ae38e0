import { defineSetting } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { t } from '../../texts';
import { defineRule, totalOf } from '../rule';

/** A sum that was split to pass under the other rules. It hits only on withdrawing most of it. */
export const rule = defineRule({
  name: 'second-layer',
  title: t('rules.secondLayer.title'),
  terms: {
    from: defineSetting({
      key: 'care.secondLayer.from',
      kind: 'hundredths',
      label: t('rules.secondLayer.from'),
      initial: 200_000,
      range: [50_000, 1_000_000_000],
    }),
  },
  judge({ received, sent, isUnderReview }, { from }) {
    const tainted = received.filter(({ isNew, otherId }) => isNew && isUnderReview(otherId));
    const cameIn = totalOf(tainted);
    const withdrawn = totalOf(
      sent.filter(({ kind, at }) => kind === 'withdrawal' && at >= (tainted[0]?.at ?? Infinity)),
    );
    if (cameIn < from || withdrawn * 2 < cameIn) return undefined;
    return t('rules.secondLayer.why', {
      cameIn: formatBaht(cameIn),
      withdrawn: formatBaht(withdrawn),
    });
  },
});
