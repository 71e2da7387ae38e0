import { formatBaht, formatHundredths } from '@krapao/thai';
import { useT } from './texts';

export function useAmountText(): (asset: 'baht' | 'points' | 'credit', amount: number) => string {
  const t = useT();
  return (asset, amount) =>
    asset === 'baht'
      ? formatBaht(amount)
      : t(`amounts.${asset}`, { amount: formatHundredths(amount) });
}
