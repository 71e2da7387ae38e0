import { Box } from '@chakra-ui/react';
import { useAppConfig } from '@krapao/frame';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** Deleting is called permanent, so it must name the copy that it does not reach. */
export function AiCopiesNote(): ReactNode {
  const t = useT();
  if (!useAppConfig().modules.includes('ai-tools')) return null;
  return (
    <Box textStyle="small" color="muted">
      {t('delete.aiCopies')}
    </Box>
  );
}
