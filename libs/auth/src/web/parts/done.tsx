import { Box, Flex, Stack } from '@chakra-ui/react';
import { SuccessTick } from '@krapao/ui';
import type { ReactNode } from 'react';

interface DoneProps {
  title: string;
  text: string;
  /** The way on. */
  children: ReactNode;
}

export function Done({ title, text, children }: DoneProps): ReactNode {
  return (
    <>
      <Flex
        role="status"
        flex="1"
        direction="column"
        align="center"
        justify="center"
        gap={3}
        textAlign="center"
      >
        <SuccessTick />
        <Box as="h2" textStyle="title">
          {title}
        </Box>
        <Box color="muted">{text}</Box>
      </Flex>
      <Stack pb="safeBottom">{children}</Stack>
    </>
  );
}
