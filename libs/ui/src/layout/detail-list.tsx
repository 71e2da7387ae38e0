import { Box, Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export interface Detail {
  label: string;
  /** A row without a value is left out. */
  value: string | undefined;
  /** A smaller second line, such as a card number under a name. */
  extra?: string;
}

export function DetailList({ rows }: { rows: readonly Detail[] }): ReactNode {
  return (
    <Stack as="dl" gap={3}>
      {rows.map(
        ({ label, value, extra }) =>
          value && (
            <Flex key={label} justify="space-between" gap={4}>
              <Box as="dt" color="muted" flexShrink={0} maxW="55%">
                {label}
              </Box>
              <Box as="dd" minW={0} textAlign="end" textStyle="figure">
                {value}
                {extra && (
                  <Box textStyle="small" fontWeight={400} color="muted">
                    {extra}
                  </Box>
                )}
              </Box>
            </Flex>
          ),
      )}
    </Stack>
  );
}
