import { Box } from '@chakra-ui/react';
import { EmptyState, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { SupportLink } from '../parts/support-link';
import { useT } from '../texts';
import { AccountFacts } from './account-facts';
import { StandingScreen } from './standing-screen';

export function TerminateScreen(): ReactNode {
  const t = useT();
  return (
    <StandingScreen path="/terminate">
      {(member) => (
        <>
          <EmptyState drawing="locked" title={t('terminate.title')} />
          <AccountFacts member={member} />
          <Panel>
            <Box as="h2" textStyle="strong">
              {t('terminate.balance')}
            </Box>
            <Box color="muted">{t('terminate.balanceText')}</Box>
          </Panel>
          <SupportLink mt="auto" mb="safeBottom" />
        </>
      )}
    </StandingScreen>
  );
}
