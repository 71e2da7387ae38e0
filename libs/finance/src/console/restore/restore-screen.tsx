import { Box, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Page } from '@krapao/staff/console';
import { formatDateTime } from '@krapao/thai';
import { Button, DetailList, Loaded, Notice, Panel, Section } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { getRestoreHold } from '../../contract';
import { useT } from '../texts';
import { ReleaseDialog, type Hold } from './release-dialog';

const STEPS = ['statements', 'withdrawals', 'topUps', 'invoices'] as const;

function Held({ hold }: { hold: Hold }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [isReleasing, setReleasing] = useState(false);
  const when = (at: string | null): string | undefined =>
    at ? formatDateTime(new Date(at), language) : undefined;
  return (
    <Stack gap={5} maxW="720px" align="stretch">
      <Notice tone="warning">{t('restore.held')}</Notice>
      <Panel>
        <DetailList
          rows={[
            { label: t('restore.recordsEndAt'), value: when(hold.recordsEndAt) },
            { label: t('restore.restoredAt'), value: when(hold.restoredAt) },
          ]}
        />
      </Panel>
      <Section title={t('restore.before')}>
        <Panel>
          <Stack as="ol" listStyleType="decimal" ps={6} gap={2}>
            {STEPS.map((step) => (
              <li key={step}>{t(`restore.steps.${step}`)}</li>
            ))}
          </Stack>
        </Panel>
      </Section>
      <Box>
        <Button onClick={() => setReleasing(true)}>{t('restore.release')}</Button>
      </Box>
      {isReleasing && <ReleaseDialog hold={hold} onClose={() => setReleasing(false)} />}
    </Stack>
  );
}

export function RestoreScreen(): ReactNode {
  const t = useT();
  return (
    <Page title={t('restore.title')} description={t('restore.description')}>
      <Loaded query={useCall(getRestoreHold, {})}>
        {({ hold }) =>
          hold ? <Held hold={hold} /> : <Notice tone="brand">{t('errors.not_held')}</Notice>
        }
      </Loaded>
    </Page>
  );
}
