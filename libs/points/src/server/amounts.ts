import type { Localized } from '@krapao/protocol';
import { formatHundredths } from '@krapao/thai';
import { t } from './texts';

export function pointsText(hundredths: number): Localized {
  const amount = formatHundredths(hundredths);
  return t('amount', { amount });
}

/** Rounded down to a hundredth of a point. The product may pass 2^53. */
export function bonusOn(
  satang: number,
  { rateBasisPoints, satangPerPoint }: { rateBasisPoints: number; satangPerPoint: number },
): number {
  return Number((BigInt(satang) * BigInt(rateBasisPoints)) / (100n * BigInt(satangPerPoint)));
}
