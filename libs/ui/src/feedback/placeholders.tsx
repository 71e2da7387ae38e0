import { Box, Flex, Stack, type BoxProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../layout/panel';
import { useT } from '../texts';

export function Spinner(props: BoxProps): ReactNode {
  return (
    <Box
      boxSize={10}
      flexShrink={0}
      rounded="full"
      borderWidth="4px"
      borderColor="primarySoft"
      borderTopColor="primary"
      animation="spin 0.8s linear infinite"
      {...props}
    />
  );
}

export function Skeleton(props: BoxProps): ReactNode {
  return <Box h={4} bg="primarySoft" rounded="panel" animation="pulse 1.4s infinite" {...props} />;
}

export function SkeletonRows({ rows = 4 }: { rows?: number }): ReactNode {
  const t = useT();
  return (
    <Panel role="status" aria-label={t('loading')}>
      <Stack gap={6}>
        {Array.from({ length: rows }, (_, row) => (
          <Flex key={row} align="center" gap={3}>
            <Skeleton boxSize={10} rounded="full" />
            <Skeleton flex="1" />
            <Skeleton w={16} />
          </Flex>
        ))}
      </Stack>
    </Panel>
  );
}
