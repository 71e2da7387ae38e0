import { Box } from '@chakra-ui/react';
import { pointsFor } from '@krapao/payments/contract';
import { formatBaht, formatHundredths } from '@krapao/thai';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export interface PriceProps {
  satang: number;
  formerSatang?: number | null;
  /** Where points can pay. */
  points?: { satangPerPoint: number } | null;
  large?: boolean;
}

export function Price({ satang, formerSatang, points, large }: PriceProps): ReactNode {
  const t = useT();
  return (
    <div>
      <Box textStyle={large ? 'amount' : 'figure'} color="primary">
        {formatBaht(satang)}
      </Box>
      {formerSatang && formerSatang > satang && (
        <Box textStyle="tiny" color="muted">
          {t('formerly')} <s>{formatBaht(formerSatang)}</s>
        </Box>
      )}
      {points && (
        <Box textStyle="tiny" color="muted">
          {t('inPoints', { points: formatHundredths(pointsFor(satang, points.satangPerPoint)) })}
        </Box>
      )}
    </div>
  );
}
