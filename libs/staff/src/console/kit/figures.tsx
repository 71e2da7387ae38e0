import { Box, Grid } from '@chakra-ui/react';
import { Panel } from '@krapao/ui';
import type { ReactNode } from 'react';

interface Figure {
  label: string;
  value: string;
  isBad?: boolean;
}

/** A few figures side by side, above a screen's tables. */
export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <Grid as="dl" gap={3} templateColumns="repeat(auto-fit, minmax(min(11rem, 100%), 1fr))">
      {figures.map(({ label, value, isBad }) => (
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
