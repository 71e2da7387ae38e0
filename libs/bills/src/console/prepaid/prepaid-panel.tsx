import { Flex, Stack } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { Figures, SmallButton, useWhen } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Loaded, Notice, showError, Skeleton } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { checkPrepaidNow, getPrepaid } from '../../contract/staff';
import { useT } from '../texts';
import { MovementDialog } from './movement-dialog';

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
          <Figures
            figures={[
              { label: t('prepaid.ours'), value: formatBaht(oursSatang) },
              { label: t('prepaid.pending'), value: formatBaht(pendingSatang) },
              lastCheck
                ? {
                    label: t('prepaid.theirs', { when: when(lastCheck.at) }),
                    value: formatBaht(lastCheck.theirsSatang),
                  }
                : { label: t('prepaid.unchecked'), value: '–' },
            ]}
          />
          <Flex gap={2} justify="end" wrap="wrap">
            <SmallButton
              disabled={check.isPending}
              onClick={() => check.mutateAsync({}).catch(showError)}
            >
              {t('prepaid.check')}
            </SmallButton>
            <SmallButton onClick={() => setRecording(true)}>{t('prepaid.record')}</SmallButton>
          </Flex>

          {isRecording && <MovementDialog onClose={() => setRecording(false)} />}
        </Stack>
      )}
    </Loaded>
  );
}
