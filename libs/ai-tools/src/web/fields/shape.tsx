import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** An outline of this width over height, no longer than `side` pixels. */
export function Shape({ ratio, side }: { ratio: number; side: number }): ReactNode {
  return (
    <chakra.span
      display="block"
      bg="primarySoft"
      border="2px solid {colors.primary}"
      rounded="4px"
      style={{ width: side * Math.min(1, ratio), height: side / Math.max(1, ratio) }}
    />
  );
}
