import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDate } from '@krapao/thai';
import { ButtonLink, Loaded, Panel, Screen, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getStanding } from '../../contract';
import { useLink } from '../links';
import { useT } from '../texts';
import { HubLinks, PICTURE_CATEGORIES } from './hub-links';

export function ProScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const link = useLink();
  return (
    <Screen title={t('pro.title')} back="/ai">
      <Loaded query={useCall(getStanding, {})}>
        {({ proUntil }) => (
          <Panel display="grid" gap={2}>
            <Box as="h2" textStyle="heading">
              {proUntil ? t('pro.until', { date: formatDate(proUntil, language) }) : t('pro.none')}
            </Box>
            <Box color="muted">{t('pro.text')}</Box>
            <ButtonLink to={link('/ai/upgrade_{product}_pro')} variant="accent">
              {t(proUntil ? 'pro.manage' : 'pro.upgrade')}
            </ButtonLink>
            <ButtonLink to={link('/ai/code_{product}_pro')} variant="plain">
              {t('pro.code')}
            </ButtonLink>
          </Panel>
        )}
      </Loaded>
      <Section title={t('pro.tools')}>
        <HubLinks
          links={[
            {
              to: '/ai/pro/image',
              title: t('hubs.image'),
              categories: [...PICTURE_CATEGORIES, 'image'],
            },
            { to: '/ai/pro/audio', title: t('hubs.audio'), categories: ['audio'] },
            { to: '/ai/pro/business', title: t('hubs.business'), categories: ['business'] },
          ]}
        />
      </Section>
    </Screen>
  );
}
