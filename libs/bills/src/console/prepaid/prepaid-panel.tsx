import { Box, Flex, Stack } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { SmallButton, useWhen } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Loaded, Notice, Panel, showError, Skeleton } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { checkPrepaidNow, getPrepaid } from '../../contract/staff';
import { useT } from '../texts';
import { MovementDialog } from './movement-dialog';

function Figure({ label, satang }: { label: string; satang: number | undefined }): ReactNode {
  return (
    <div>
      <Box textStyle="small" color="muted">
        {label}
      </Box>
      <Box textStyle="title">{satang === undefined ? '–' : formatBaht(satang)}</Box>
    </div>
  );
}

export function PrepaidPanel(): ReactNode {
  const t = useT();
  const when = useWhen();
  const check = useAction(checkPrepaidNow);
  const [isRecording, setRecording] = useState(false);
  return (
    <Loaded query={useCall(getPrepaid, {})} skeleton={<Skeleton h="80px" />}>
      {({ isConnected, isLow, oursSatang, pendingSatang, lastCheck }) => (
        <Stack gap={3}>
          <Notice tone="warning">
            {isConnected ? isLow && t('prepaid.low') : t('prepaid.notConnected')}
          </Notice>
          <Notice tone="danger">
            {lastCheck &&
              lastCheck.differenceSatang !== 0 &&
              t('prepaid.differs', { amount: formatBaht(lastCheck.differenceSatang) })}
          </Notice>
          <Panel>
            <Flex gap={8} align="center" wrap="wrap">
              <Figure label={t('prepaid.ours')} satang={oursSatang} />
              <Figure label={t('prepaid.pending')} satang={pendingSatang} />
              <Figure
                label={
                  lastCheck
                    ? t('prepaid.theirs', { when: when(lastCheck.at) })
                    : t('prepaid.unchecked')
                }
                satang={lastCheck?.theirsSatang}
              />
              <Flex gap={1} ms="auto">
                <SmallButton
                  disabled={check.isPending}
                  onClick={() => check.mutateAsync({}).catch(showError)}
                >
                  {t('prepaid.check')}
                </SmallButton>
                <SmallButton onClick={() => setRecording(true)}>{t('prepaid.record')}</SmallButton>
              </Flex>
            </Flex>
          </Panel>
          {isRecording && <MovementDialog onClose={() => setRecording(false)} />}
        </Stack>
      )}
    </Loaded>
  );
}
