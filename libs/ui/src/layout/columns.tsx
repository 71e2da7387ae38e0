import { Grid, type GridProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { withLargeText } from '../theme/large-text';

const equal = (count: number): string => `repeat(${count}, minmax(0, 1fr))`;

/** Equal columns that hold text. Large text gets half as many. */
export function Columns({ count, ...grid }: { count: number } & GridProps): ReactNode {
  return (
    <Grid
      templateColumns={equal(count)}
      css={withLargeText({ gridTemplateColumns: equal(Math.ceil(count / 2)) })}
      {...grid}
    />
  );
}
