import { formatBaht, formatHundredths } from '@krapao/thai';
import type { Sale } from '../../contract';
import { useT } from '../texts';

/** Writes a part of a sale in what the store got for it: baht, or points. */
export function useSaleAmount({
  source,
  amountSatang,
  pointsHundredths,
}: Sale): (satang: number) => string {
  const t = useT();
  return (satang) =>
    source === 'card'
      ? formatBaht(satang)
      : t('stores.points', {
          points: formatHundredths(Math.floor((pointsHundredths * satang) / amountSatang)),
        });
}
