import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Two fields side by side, or one under the other where they would not fit. */
export function FieldPair({ children }: { children: ReactNode }): ReactNode {
  return (
    <Grid
      templateColumns="repeat(auto-fill, minmax(min(100%, max(9rem, 40%)), 1fr))"
      gap={3}
      alignItems="start"
    >
      {children}
    </Grid>
  );
}
