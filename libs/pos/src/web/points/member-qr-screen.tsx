import { Box, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import type { CallOutput } from '@krapao/protocol';
import {
  Button,
  ButtonLink,
  Loaded,
  Panel,
  QrCode,
  Screen,
  Skeleton,
  useCountdown,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { getMemberCode } from '../../contract/awards';
import { useT } from '../texts';

function Code({
  code,
  seconds,
  onRenew,
}: CallOutput<typeof getMemberCode> & { onRenew(): void }): ReactNode {
  const t = useT();
  const left = useCountdown(seconds);
  return (
    <Panel>
      <Stack gap={3} align="center" textAlign="center">
        {left > 0 ? (
          <>
            <QrCode value={code} label={t('memberQr.title')} width={260} />
            <Box color="muted">{t('memberQr.lasts', { seconds: left })}</Box>
          </>
        ) : (
          <>
            <Box textStyle="title">{t('memberQr.expired')}</Box>
            <Button onClick={onRenew}>{t('memberQr.renew')}</Button>
          </>
        )}
      </Stack>
    </Panel>
  );
}

export function MemberQrScreen(): ReactNode {
  const t = useT();
  const query = useCall(getMemberCode, {});
  return (
    <Screen
      title={t('memberQr.title')}
      footer={
        <ButtonLink to="/stores" variant="secondary">
          {t('directory.title')}
        </ButtonLink>
      }
    >
      <Loaded query={query} skeleton={<Skeleton h="330px" />}>
        {(issued) => <Code key={issued.code} {...issued} onRenew={() => void query.refetch()} />}
      </Loaded>
      <Box textAlign="center" color="muted">
        {t('memberQr.hint')}
      </Box>
    </Screen>
  );
}
