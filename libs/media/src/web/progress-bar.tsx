import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function ProgressBar({ label, percent }: { label: string; percent: number }): ReactNode {
  return (
    <Box
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      bg="primarySoft"
      rounded="full"
    >
      <Box h={2} bg="primary" rounded="full" style={{ width: `${percent}%` }} />
    </Box>
  );
}
