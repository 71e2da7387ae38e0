import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDate } from '@krapao/thai';
import { ButtonLink, ListRow, Loaded, Panel, Screen, Section } from '@krapao/ui';
import { AudioLines, BriefcaseBusiness, Images } from 'lucide-react';
import type { ReactNode } from 'react';
import { getStanding } from '../../contract';
import { useLink } from '../links';
import { useT } from '../texts';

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
        <Panel py={0}>
          <ListRow icon={Images} title={t('hubs.image')} to="/ai/pro/image" />
          <ListRow icon={AudioLines} title={t('hubs.audio')} to="/ai/pro/audio" />
          <ListRow icon={BriefcaseBusiness} title={t('hubs.business')} to="/ai/pro/business" />
        </Panel>
      </Section>
    </Screen>
  );
}
