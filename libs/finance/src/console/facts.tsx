import { Box, Grid } from '@chakra-ui/react';
import { Panel } from '@krapao/ui';
import type { ReactNode } from 'react';

/** A few figures side by side. */
export function Facts({
  facts,
}: {
  facts: readonly { label: string; value: string; isBad?: boolean }[];
}): ReactNode {
  return (
    <Grid as="dl" gap={3} templateColumns="repeat(auto-fit, minmax(170px, 1fr))">
      {facts.map(({ label, value, isBad }) => (
        <Panel key={label} py={3}>
          <Box as="dt" textStyle="small" color="muted">
            {label}
          </Box>
          <Box as="dd" textStyle="heading" color={isBad ? 'danger' : undefined}>
            {value}
          </Box>
        </Panel>
      ))}
    </Grid>
  );
}
