import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { pointsFor } from '@krapao/payments/contract';
import { formatBaht, formatHundredths } from '@krapao/thai';
import type { ReactNode } from 'react';
import { getStorefront } from '../../contract/catalogue';
import { useT } from '../texts';

export function Price({ satang, large }: { satang: number; large?: boolean }): ReactNode {
  const t = useT();
  const points = useCall(getStorefront, {}).data?.points;
  return (
    <div>
      <Box textStyle={large ? 'amount' : 'figure'} color="primary">
        {formatBaht(satang)}
      </Box>
      {points && (
        <Box textStyle="tiny" color="muted">
          {t('inPoints', { points: formatHundredths(pointsFor(satang, points.satangPerPoint)) })}
        </Box>
      )}
    </div>
  );
}
