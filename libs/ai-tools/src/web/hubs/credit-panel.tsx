import { Box, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDate, formatHundredths } from '@krapao/thai';
import { ButtonLink, Loaded, Panel, Skeleton, Spread } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getStanding } from '../../contract';
import { useT } from '../texts';

export function CreditPanel(): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Loaded query={useCall(getStanding, {})} skeleton={<Skeleton h="168px" />}>
      {({ credit, proUntil, canClaimWelcome }) => (
        <Panel
          as="section"
          aria-label={t('home.credit')}
          bg="primaryDeep"
          bgImage="brand"
          color="surface"
        >
          <Spread textStyle="small">
            <span>{t('home.credit')}</span>
            {proUntil && <span>{t('pro.until', { date: formatDate(proUntil, language) })}</span>}
          </Spread>
          <Box textStyle="amount">
            {formatHundredths(credit.reduce((sum, { hundredths }) => sum + hundredths, 0))}
          </Box>
          {credit.length > 1 &&
            credit.map(({ name, hundredths }) => (
              <Spread key={name.en} textStyle="small">
                <span>{name[language]}</span>
                <span>{formatHundredths(hundredths)}</span>
              </Spread>
            ))}
          <Flex gap={2} mt={2}>
            <ButtonLink to="/add_credit" variant="accent" flex="1" px={2}>
              {t('home.addCredit')}
            </ButtonLink>
            {canClaimWelcome && (
              <ButtonLink to="/ai/setting/bonus_ai_credit" variant="secondary" flex="1" px={2}>
                {t('home.welcome')}
              </ButtonLink>
            )}
          </Flex>
        </Panel>
      )}
    </Loaded>
  );
}
