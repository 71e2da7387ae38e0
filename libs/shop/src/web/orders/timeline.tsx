import { Box, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatDateTime } from '@krapao/thai';
import type { ReactNode } from 'react';
import type { OrderView } from '../../contract';
import { useT } from '../texts';

export function Timeline({ steps }: { steps: OrderView['timeline'] }): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <ol>
      {steps.map(({ status, at }, index) => (
        <Flex as="li" key={status} align="center" gap={3} py={1} textStyle="small">
          <Box
            boxSize={2.5}
            flexShrink={0}
            rounded="full"
            bg={index === steps.length - 1 ? 'primary' : 'line'}
          />
          <Box flex="1">{t(index === 0 ? 'order.placed' : `status.${status}`)}</Box>
          <Box color="muted">{formatDateTime(at, language)}</Box>
        </Flex>
      ))}
    </ol>
  );
}
