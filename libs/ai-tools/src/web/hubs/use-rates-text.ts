import { useLanguage } from '@krapao/i18n';
import { formatHundredths } from '@krapao/thai';
import { isUsageRate, type ListedTool } from '../../contract';
import { useT } from '../texts';

/** As in "0.20 credits an answer + 0.02 a page", or "From 1.50 credits a picture". */
export function useRatesText(): (tool: ListedTool) => string {
  const t = useT();
  const language = useLanguage();
  const priced = ({
    hundredths,
    per,
  }: ListedTool['rates'][number]): { price: string; per: string } => ({
    price: formatHundredths(hundredths),
    per: per[language],
  });
  return ({ rates, hasAlternativeRates }) => {
    const [cheapest] = [...rates].sort((a, b) => a.hundredths - b.hundredths);
    if (hasAlternativeRates && cheapest) return t('rates.from', priced(cheapest));
    const text =
      rates
        .filter(({ name, hundredths }) => hundredths > 0 && !isUsageRate(name))
        .map((rate, index) => t(index === 0 ? 'rates.first' : 'rates.more', priced(rate)))
        .join(' + ') || t('rates.free');
    return rates.some(({ name }) => isUsageRate(name))
      ? t('rates.byLength', { rates: text })
      : text;
  };
}
