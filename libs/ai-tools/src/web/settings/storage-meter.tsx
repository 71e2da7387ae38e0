import { Box } from '@chakra-ui/react';
import { Panel, Spread } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export const megabytesOf = (bytes: number): string =>
  (Math.ceil((bytes / 2 ** 20) * 10) / 10).toLocaleString('en');

export function StorageMeter({
  usedBytes,
  maxMb,
}: {
  usedBytes: number;
  maxMb: number;
}): ReactNode {
  const t = useT();
  const percent = Math.min(100, Math.ceil((100 * usedBytes) / Math.max(1, maxMb * 2 ** 20)));
  return (
    <Panel>
      <Spread mb={2}>
        <Box textStyle="strong">{t('storage.meter')}</Box>
        <Box color="muted">
          {t('storage.used', { used: megabytesOf(usedBytes), max: maxMb.toLocaleString('en') })}
        </Box>
      </Spread>
      <Box
        role="meter"
        aria-label={t('storage.meter')}
        aria-valuenow={percent}
        h={2}
        bg="line"
        rounded="full"
      >
        <Box w={`${percent}%`} h="full" bg={percent > 90 ? 'danger' : 'primary'} rounded="full" />
      </Box>
    </Panel>
  );
}
