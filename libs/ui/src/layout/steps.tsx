import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** How far a flow has come. `current` counts from 1. */
export function Steps({ current, total }: { current: number; total: number }): ReactNode {
  const t = useT();
  return (
    <Box>
      <Box textStyle="small" color="muted" mb={1}>
        {t('step', { current, total })}
      </Box>
      <Flex gap={1.5}>
        {Array.from({ length: total }, (_, index) => (
          <Box
            key={index}
            flex="1"
            h={1.5}
            rounded="full"
            bg={index < current ? 'primary' : 'line'}
          />
        ))}
      </Flex>
    </Box>
  );
}
