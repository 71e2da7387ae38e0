import { Box, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Spread } from './spread';

export const Panel = chakra('div', {
  base: {
    bg: 'surface',
    p: 4,
    rounded: 'panel',
    shadow: 'panel',
    // As a grid, it would otherwise widen to its longest word.
    gridTemplateColumns: 'minmax(0, 1fr)',
  },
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
      <Spread alignItems="center" minH={10} px={1}>
        <Box as="h2" textStyle="strong">
          {title}
        </Box>
        {action}
      </Spread>
      {children}
    </section>
  );
}
