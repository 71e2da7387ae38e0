import { useLanguage } from '@krapao/i18n';
import { formatHundredths } from '@krapao/thai';
import type { ListedTool } from '../../contract';
import { useT } from '../texts';

/** As in "0.20 credits an answer + 0.02 a page". */
export function useRatesText(): (tool: ListedTool) => string {
  const t = useT();
  const language = useLanguage();
  return ({ rates }) =>
    rates
      .filter(({ hundredths }) => hundredths > 0)
      .map(({ hundredths, per }, index) =>
        t(index === 0 ? 'rates.first' : 'rates.more', {
          price: formatHundredths(hundredths),
          per: per[language],
        }),
      )
      .join(' + ') || t('rates.free');
}
