import { Box, Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { withLargeText } from '../theme/large-text';

export interface Detail {
  label: string;
  /** A row without a value is left out. */
  value: string | undefined;
  /** A smaller second line, such as a card number under a name. */
  extra?: string;
}

const LABEL = { maxW: '55%', ...withLargeText({ maxW: 'full' }) };
// A value drops under its label sooner than break a number in two.
const VALUE = { flex: '1 1 0', maxW: 'full', ...withLargeText({ flexBasis: 'auto' }) };

export function DetailList({ rows }: { rows: readonly Detail[] }): ReactNode {
  return (
    <Stack as="dl" gap={3}>
      {rows.map(
        ({ label, value, extra }) =>
          value && (
            <Flex key={label} wrap="wrap" columnGap={4}>
              <Box as="dt" color="muted" css={LABEL}>
                {label}
              </Box>
              <Box as="dd" css={VALUE} textAlign="end" textStyle="figure">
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
