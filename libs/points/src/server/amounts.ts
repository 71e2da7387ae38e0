import type { Localized } from '@krapao/protocol';
import { formatHundredths } from '@krapao/thai';

export function pointsText(hundredths: number): Localized {
  const amount = formatHundredths(hundredths);
  return { th: `${amount} พอยต์`, en: `${amount} points` };
}

/** Rounded down to a hundredth of a point. The product may pass 2^53. */
export function bonusOn(
  satang: number,
  { rateBasisPoints, satangPerPoint }: { rateBasisPoints: number; satangPerPoint: number },
): number {
  return Number((BigInt(satang) * BigInt(rateBasisPoints)) / (100n * BigInt(satangPerPoint)));
}
