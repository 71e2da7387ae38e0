import { Box } from '@chakra-ui/react';
import { FullPage, useAppConfig } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { Drawing, LanguageSwitch, Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function MaintenanceScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { on, message } = useAppConfig().maintenance;
  if (!on) return <Navigate to="/" replace />;
  return (
    <FullPage title={t('maintenance.title')}>
      <Drawing name="maintenance" width={300} />
      <Box as="h2" textStyle="title">
        {t('maintenance.title')}
      </Box>
      <Box color="muted" whiteSpace="pre-line">
        {message[language] || t('maintenance.text')}
      </Box>
      <LanguageSwitch />
    </FullPage>
  );
}
