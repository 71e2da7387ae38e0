import { Box, Stack } from '@chakra-ui/react';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { QrCode, SuccessTick } from '@krapao/ui';
import type { ReactNode } from 'react';
import { type Award, claimRoute } from '../../contract/awards';
import { useT } from '../texts';

export function ShownAward({
  award: { id, status, pointsHundredths, amountSatang },
}: {
  award: Award;
}): ReactNode {
  const t = useT();
  return (
    <Stack role="status" gap={2} align="center" textAlign="center">
      {status === 'given' && <SuccessTick />}
      {status === 'unclaimed' && (
        <QrCode value={location.origin + claimRoute(id)} label={t('award.claimQr')} />
      )}
      <Box textStyle="amount">
        {t('award.amount', { amount: formatHundredths(pointsHundredths) })}
      </Box>
      <Box>
        {t('award.forCash', {
          status: t(`award.status.${status}`),
          amount: formatBaht(amountSatang),
        })}
      </Box>
      {status === 'unclaimed' && <Box color="muted">{t('award.claimHint')}</Box>}
    </Stack>
  );
}
