import { Box } from '@chakra-ui/react';
import { formatBaht } from '@krapao/thai';
import type { ReactNode } from 'react';

export function AmountDue({ label, satang }: { label: string; satang: number }): ReactNode {
  return (
    <Box textAlign="center">
      <Box color="muted">{label}</Box>
      <Box textStyle="amount">{formatBaht(satang)}</Box>
    </Box>
  );
}
