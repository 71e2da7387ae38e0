import { Box, Stack } from '@chakra-ui/react';
import { useAction, whileInFlight } from '@krapao/api-client';
import { useErrorText, useLanguage } from '@krapao/i18n';
import { formatDateTime } from '@krapao/thai';
import { Button, locate, Notice, Panel } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { checkInOrOut, type Shift, type Stamp } from '../../contract/attendance';
import { useT } from '../texts';

export function ShiftPanel({ name, since, mayCheckIn }: Shift & { name: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { error, isPending, mutate } = useAction(checkInOrOut);
  const refused = useErrorText(error);
  const [gps, setGps] = useState<'locating' | 'failed'>();
  const isBusy = isPending || gps === 'locating';

  async function check(direction: Stamp['direction']): Promise<void> {
    setGps('locating');
    const fix = await whileInFlight(locate);
    setGps(fix ? undefined : 'failed');
    if (fix) mutate({ ...fix, direction });
  }

  return (
    <Panel>
      <Stack gap={3}>
        <Box textAlign="center">
          <Box textStyle="small" color="muted" overflowWrap="anywhere">
            {name}
          </Box>
          <Box fontWeight={600} aria-live="polite">
            {since ? t('check.since', { time: formatDateTime(since, language) }) : t('check.away')}
          </Box>
        </Box>
        <Notice tone="danger">{gps === 'failed' ? t('check.noGps') : refused}</Notice>
        {mayCheckIn && (
          <Button disabled={isBusy} onClick={() => void check('in')}>
            {t('check.in')}
          </Button>
        )}
        {since && (
          <Button variant="accent" disabled={isBusy} onClick={() => void check('out')}>
            {t('check.out')}
          </Button>
        )}
        <Box textStyle="small" color="muted" textAlign="center">
          {t('check.seenBy')}
        </Box>
      </Stack>
    </Panel>
  );
}
