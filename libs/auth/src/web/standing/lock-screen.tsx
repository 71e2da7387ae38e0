import { Box, Stack } from '@chakra-ui/react';
import { serverNow } from '@krapao/api-client';
import { useNextRoute, withNext } from '@krapao/frame';
import { ButtonLink, EmptyState, Panel, useCountdown } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import type { Standing } from '../../contract';
import { SupportLink } from '../parts/support-link';
import { useT } from '../texts';
import { AccountFacts } from './account-facts';
import { StandingScreen } from './standing-screen';

function Countdown({ until }: { until: string }): ReactNode {
  const t = useT();
  const [seconds] = useState(() => Math.floor((Date.parse(until) - serverNow().getTime()) / 1000));
  const left = useCountdown(Math.max(0, seconds));
  return (
    <Panel textAlign="center">
      <Box color="muted">{t('lock.tryAgainIn')}</Box>
      <Box role="timer" textStyle="amount">
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
      </Box>
    </Panel>
  );
}

function PinLockOut({ lockedUntil }: Standing): ReactNode {
  const t = useT();
  const next = useNextRoute();
  return (
    <>
      <EmptyState
        drawing="locked"
        title={t('lock.pinTitle')}
        text={t(lockedUntil ? 'lock.timedText' : 'lock.resetText')}
      />
      {lockedUntil && <Countdown key={lockedUntil} until={lockedUntil} />}
      <Stack mt="auto" gap={2} pb="safeBottom">
        <ButtonLink to={withNext('/forget_password', next)}>{t('lock.resetPin')}</ButtonLink>
        <SupportLink variant="plain" />
      </Stack>
    </>
  );
}

function StaffLock(member: Standing): ReactNode {
  const t = useT();
  return (
    <>
      <EmptyState drawing="locked" title={t('lock.staffTitle')} text={t('lock.staffText')} />
      <AccountFacts member={member} />
      <SupportLink mt="auto" mb="safeBottom" />
    </>
  );
}

export function LockScreen(): ReactNode {
  return (
    <StandingScreen path="/lock_user">
      {(member) =>
        member.state === 'locked' ? <StaffLock {...member} /> : <PinLockOut {...member} />
      }
    </StandingScreen>
  );
}
