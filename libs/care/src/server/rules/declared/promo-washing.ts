import { defineSetting } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { t } from '../../texts';
import { defineRule } from '../rule';

/** A store's takings become money, so it can cash the gifts of accounts that were made to collect them. */
export const rule = defineRule({
  name: 'promo-washing',
  title: t('rules.promoWashing.title'),
  terms: {
    from: defineSetting({
      key: 'care.promoWashing.from',
      kind: 'hundredths',
      label: t('rules.promoWashing.from'),
      initial: 300_000,
      range: [50_000, 1_000_000_000],
    }),
  },
  judge({ promoSales }, { from }) {
    // A real buyer mostly adds something of their own.
    const gifts = promoSales.filter(
      ({ isNew, satang, promoSatang }) => isNew && promoSatang >= satang * 0.9,
    );
    const taken = gifts.reduce((sum, { promoSatang }) => sum + promoSatang, 0);
    return taken >= from
      ? t('rules.promoWashing.why', { amount: formatBaht(taken), sales: gifts.length })
      : undefined;
  },
});
