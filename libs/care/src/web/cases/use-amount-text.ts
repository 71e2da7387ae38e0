import { formatBaht, formatHundredths } from '@krapao/thai';
import { useT } from '../texts';

export function useAmountText(): (sum: { asset: string; amount: number }) => string {
  const t = useT();
  return ({ asset, amount }) =>
    asset === 'baht' ? formatBaht(amount) : t('points', { amount: formatHundredths(amount) });
}
