import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatDateTime } from '@krapao/thai';
import type { ReactNode } from 'react';
import type { Item } from '../../contract';

export function Caption({ item }: { item: Item }): ReactNode {
  const language = useLanguage();
  return (
    <Box flex="1" minW={0}>
      <Box textStyle="strong">{formatDateTime(item.takenAt, language)}</Box>
      <Box textStyle="small" truncate>
        {[item.place?.[language], item.device].filter(Boolean).join(' · ')}
      </Box>
    </Box>
  );
}
