import { Box } from '@chakra-ui/react';
import { ImportForm } from '@krapao/csv-import';
import { Page } from '@krapao/staff/console';
import { Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { OLD_HISTORY, OLD_MEMBERS } from '../contract';
import { useT } from './texts';

const FILES = [
  ['members', OLD_MEMBERS],
  ['history', OLD_HISTORY],
] as const;

export function ImportScreen(): ReactNode {
  const t = useT();
  return (
    <Page title={t('import.title')} description={t('import.description')}>
      {FILES.map(([name, spec]) => (
        <Panel
          as="section"
          key={name}
          aria-label={t(`import.${name}.title`)}
          display="grid"
          gap={3}
          maxW="52rem"
        >
          <Box as="h2" textStyle="heading">
            {t(`import.${name}.title`)}
          </Box>
          <Box color="muted" whiteSpace="pre-line">
            {t(`import.${name}.columns`)}
          </Box>
          <ImportForm of={spec} />
        </Panel>
      ))}
    </Page>
  );
}
