import { Box } from '@chakra-ui/react';
import { ImportForm } from '@krapao/csv-import';
import { Page } from '@krapao/staff/console';
import { Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { PLACE_IMPORT } from '../contract';
import { useT } from './texts';

export function PlacesScreen(): ReactNode {
  const t = useT();
  return (
    <Page title={t('places.title')} description={t('places.description')}>
      <Panel display="grid" gap={3} maxW="52rem">
        <Box color="muted">{t('places.columns')}</Box>
        <ImportForm of={PLACE_IMPORT} />
      </Panel>
    </Page>
  );
}
