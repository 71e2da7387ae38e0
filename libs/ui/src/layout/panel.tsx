import { Box, chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export const Panel = chakra('div', {
  base: { bg: 'surface', p: 4, rounded: 'panel', shadow: 'panel' },
});

export function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section>
      <Flex align="center" justify="space-between" minH={10} px={1}>
        <Box as="h2" textStyle="strong">
          {title}
        </Box>
        {action}
      </Flex>
      {children}
    </section>
  );
}
